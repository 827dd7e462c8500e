package perceptron.io.internal.table;

import static perceptron.io.internal.table.HeaderSample.hasNoNumber;
import static perceptron.io.internal.table.HeaderSample.isWord;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Input;
import perceptron.core.InvalidInputException;
import perceptron.io.internal.ExpectedSchema;

/** Distinguishes titles and a header from rows, and fails if a line could be either. */
final class HeaderDetector {
  // Between these odds, nothing is guessed.
  private static final double MAX_ROW_ODDS = 0.25;
  private static final double MIN_HEADER_ODDS = 8;

  /** The odds at which a line is ambiguous although it has numbers where the rows do. */
  private static final double MIN_AMBIGUOUS_NUMERIC_ODDS = 100;

  // The same for a line with numbers, which is a header unasked only if it counts from 0.
  private static final double MAX_NUMERIC_ROW_ODDS = 4;
  private static final double MIN_NUMERIC_HEADER_ODDS = 50;

  /**
   * How many lines of title there are, and whether a header follows them.
   *
   * @param inferredFromCategories as {@link TableHeader#inferredFromCategories}
   */
  record HeaderLocation(int titleLineCount, boolean header, boolean inferredFromCategories) {}

  private final String fileName;
  private final HeaderSample sample;
  private final List<ParsedLine> lines;
  private final Set<String> expected;
  private final @Nullable ExpectedSchema target;

  /** With the names, folded, that would show a line to be the header. */
  HeaderDetector(
      String fileName, HeaderSample sample, Set<String> expected, @Nullable ExpectedSchema target) {
    this.fileName = fileName;
    this.sample = sample;
    this.lines = sample.lines;
    this.expected = expected;
    this.target = target;
  }

  /** {@code headerOption} is --header or --no-header, or null if neither is set. */
  HeaderLocation locateHeader(@Nullable Boolean headerOption) {
    int above = 0;
    while (above < Math.min(lines.size(), HeaderSample.MAX_PREAMBLE_LINES) && !isRow(above)) {
      above++;
    }
    int titles = 0;
    while (titles < Math.min(above, lines.size() - 1) && isTitle(titles)) {
      titles++;
    }
    int candidate = Math.max(titles, findHeaderIndex(above));
    boolean header = headerOption == null ? isHeader(candidate) : headerOption;
    boolean inferred = header && headerOption == null && hasOnlyCategories(candidate);
    if (inferred
        && (target != null
            || sample.usedColumns.stream()
                .anyMatch(column -> sample.isRepeatedBelow(candidate, column)))) {
      throw createAmbiguityError(lines.get(candidate), "", "could be a header or a row.");
    }
    return new HeaderLocation(header ? candidate : titles, header, inferred);
  }

  /** Whether each cell of a line could be a rare category, since none is known to be a name. */
  private boolean hasOnlyCategories(int index) {
    ParsedLine line = lines.get(index);
    return !hasExpectedName(index)
        && hasNoNumber(line)
        && sample.numericColumns.stream().noneMatch(column -> isWord(line, column))
        && line.cells().stream().noneMatch(HeaderSample::isCommonName);
  }

  private boolean isRow(int index) {
    ParsedLine line = lines.get(index);
    if (sample.numericColumns.isEmpty()) {
      return line.size() >= sample.usedColumns.length()
          && !hasExpectedName(index)
          && sample.estimateHeaderOdds(index) <= MAX_ROW_ODDS;
    }
    return line.size() >= sample.numericColumns.length()
        && sample.numericColumns.stream().noneMatch(column -> isWord(line, column))
        && sample.numericColumns.stream().anyMatch(column -> !line.getColumnText(column).isEmpty());
  }

  /**
   * Of these lines, the first that has a cell above each column, after the last skipped line. Or
   * −1.
   */
  private int findHeaderIndex(int count) {
    int header = -1;
    boolean afterSkippedLine = true;
    for (int k = 0; k < count; k++) {
      boolean followsSkippedLine = k > 0 && lines.get(k).number() > lines.get(k - 1).number() + 1;
      afterSkippedLine |=
          followsSkippedLine
              && hasNoNumber(lines.get(k))
              && (!sample.numericColumns.isEmpty()
                  || sample.estimateHeaderOdds(k) >= MIN_HEADER_ODDS);
      if (isFull(k) && (afterSkippedLine || (hasExpectedName(k) && !hasExpectedName(header)))) {
        header = k;
        afterSkippedLine = false;
      }
    }
    // Or else the last line, as where a column lacks its name.
    return header < 0 && count > 0 && !isTitle(count - 1) ? count - 1 : header;
  }

  /** The first column may lack a name, as R's row names do. */
  private boolean isFull(int index) {
    ParsedLine line = lines.get(index);
    return !isTitle(index)
        && sample.usedColumns.stream()
            .skip(1)
            .allMatch(column -> !line.getColumnText(column).isEmpty());
  }

  /** A line that begins with words, and could be neither a header nor a row with values missing. */
  private boolean isTitle(int index) {
    ParsedLine line = lines.get(index);
    if (hasExpectedName(index) || sample.usedColumns.cardinality() < 2) {
      return false;
    }
    if (line.cells().stream().filter(cell -> !cell.isEmpty()).count() == 1) {
      return hasNoNumber(line)
          && (line.size() < sample.width
              || sample.usedColumns.stream()
                  .noneMatch(column -> sample.isRepeatedBelow(index, column)));
    }
    int excess = line.getFilledWidth() - sample.width;
    return sample.numericColumns.get(0)
        && isWord(line, 0)
        && (excess > 1 || (line.size() != sample.width && !hasNoNumber(line)));
  }

  private boolean isHeader(int index) {
    ParsedLine line = lines.get(index);
    if (hasExpectedName(index)) {
      return true;
    }
    if (!hasNoNumber(line)) {
      return isNumericHeader(index);
    }
    double odds =
        target != null && index == lines.size() - 1 ? 0 : sample.estimateHeaderOdds(index);
    if (odds > MAX_ROW_ODDS && odds < MIN_HEADER_ODDS) {
      throw createAmbiguityError(line, "", "could be a header or a row.");
    }
    boolean another =
        sample.numericColumns.isEmpty()
            && index + 2 < lines.size()
            && sample.estimateHeaderOdds(index + 1) >= 4 * MIN_HEADER_ODDS;
    if (odds >= MIN_HEADER_ODDS && another) {
      throw new InvalidInputException(
          "%s, lines %s and %s both look like a header. Remove one or, if the second is a row, say so with --header."
              .formatted(fileName, line.number(), lines.get(index + 1).number()));
    }
    return odds >= MIN_HEADER_ODDS;
  }

  private boolean isNumericHeader(int index) {
    ParsedLine line = lines.get(index);
    NumericHeaderEstimator header = new NumericHeaderEstimator(sample, index);
    double odds = header.estimateOdds();
    if (header.isZeroBasedSequence()
        && (odds >= MIN_NUMERIC_HEADER_ODDS || (line.text(0).isEmpty() && hasInputNames(line)))) {
      return true;
    }
    rejectAtypicalRow(index);
    if (odds > MAX_NUMERIC_ROW_ODDS) {
      throw createAmbiguityError(
          line, "", "is unlike the rows below it, and could be a header of numbers.");
    }
    return false;
  }

  /** For a line with numbers in it. */
  private void rejectAtypicalRow(int index) {
    ParsedLine line = lines.get(index);
    OptionalInt nonNumericColumn =
        sample.numericColumns.stream()
            .filter(column -> isWord(line, column) && !sample.isRepeatedBelow(index, column))
            .findFirst();
    if (nonNumericColumn.isPresent() && line.size() >= sample.width) {
      String cell = CellText.quote(line.text(nonNumericColumn.getAsInt()));
      throw createAmbiguityError(
          line,
          ", column " + (nonNumericColumn.getAsInt() + 1) + ": " + cell,
          "is not a number, but others on its line are.");
    }
    if (hasInputNames(line)) {
      throw createAmbiguityError(line, "", "could be a row, or the names of the model's columns.");
    }
    int[] textColumns =
        sample.usedColumns.stream().filter(column -> !sample.numericColumns.get(column)).toArray();
    // The only row of a class is no header, so a name must be a common one or stand above several
    // classes.
    if (target == null
        && textColumns.length > 0
        && Arrays.stream(textColumns)
            .allMatch(
                column ->
                    HeaderSample.isCommonName(line.getColumnText(column))
                        || hasSeveralValues(index, column))
        && sample.estimateHeaderOdds(index) >= MIN_AMBIGUOUS_NUMERIC_ODDS) {
      throw createAmbiguityError(
          line,
          ", column "
              + (textColumns[0] + 1)
              + ": "
              + CellText.quote(line.getColumnText(textColumns[0])),
          "is unlike the values below it, as a name would be.");
    }
  }

  private boolean hasSeveralValues(int index, int column) {
    return lines.stream()
            .skip(index + 1L)
            .map(line -> line.getColumnText(column))
            .distinct()
            .count()
        > 1;
  }

  private InvalidInputException createAmbiguityError(
      ParsedLine line, String location, String reason) {
    return new InvalidInputException(
        "%s, line %s%s %s Say what that line is with --header or --no-header."
            .formatted(fileName, line.number(), location, reason));
  }

  private boolean hasInputNames(ParsedLine line) {
    return target != null
        && target.schema().named()
        && Set.copyOf(line.cells())
            .containsAll(target.schema().inputs().stream().map(Input::column).toList());
  }

  /** One name is enough, unless it is also one of the model's values. */
  private boolean hasExpectedName(int index) {
    ParsedLine line = lines.get(index);
    return !expected.isEmpty()
        && IntStream.range(0, line.size())
            .anyMatch(
                column ->
                    expected.contains(CellText.foldCase(line.text(column)))
                        && !(sample.isKnown(line.text(column), column) && !hasInputNames(line)));
  }
}
