package perceptron.io.internal.csv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perceptron.core.InvalidInputException;
import perceptron.io.DecimalMark;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.CommentDetector;
import perceptron.io.internal.table.LineSplitter;
import perceptron.io.internal.table.TextBlock;

/**
 * How a file of delimited text separates its cells.
 *
 * @param separator {@link #SPACES} for runs of spaces and tabs
 * @param cellCount the most common number of them on a line
 */
record CsvDialect(char separator, int cellCount) {
  static final char SPACES = ' ';

  /** In order of preference: commas come last, because they also occur inside numbers. */
  private static final String SEPARATORS = "\t;|,";

  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");

  private static final Pattern DECIMAL_COMMA =
      Pattern.compile("[-+−]?[\\d.]*\\d,\\d+([eE][+-]?\\d+)?");

  /** With a separator that the file names. */
  static CsvDialect of(TextBlock head, char separator) {
    return scoreSeparator(separator, getFirstLines(head)).dialect;
  }

  /** The first lines, with each quoted span replaced by one letter. */
  private static List<String> getFirstLines(TextBlock head) {
    String start =
        head.text()
            .lines()
            .filter(line -> !line.isBlank() && !CommentDetector.isPlain(line))
            .limit(100)
            .collect(Collectors.joining("\n"));
    return (start.contains("\"") ? QUOTED.matcher(start).replaceAll("q") : start).lines().toList();
  }

  /**
   * A separator, the lines that it splits into the same number of cells, and those that it is in.
   */
  private record SeparatorScore(CsvDialect dialect, int consistentLineCount, int splitLineCount) {}

  private static SeparatorScore scoreSeparator(char separator, List<String> lines) {
    Map<Integer, Integer> lineCountByCellCount = new HashMap<>();
    SeparatorScore best = new SeparatorScore(new CsvDialect(separator, 1), 0, 0);
    int splitLineCount = 0;
    for (String line : lines) {
      int cells =
          separator == SPACES
              ? new StringTokenizer(line).countTokens()
              : CellText.countOccurrences(line, separator) + 1;
      if (cells > 1) {
        int agreeing = lineCountByCellCount.merge(cells, 1, Integer::sum);
        best =
            agreeing >= best.consistentLineCount
                ? new SeparatorScore(new CsvDialect(separator, cells), agreeing, 0)
                : best;
        splitLineCount++;
      }
    }
    return new SeparatorScore(best.dialect, best.consistentLineCount, splitLineCount);
  }

  /** The separator that splits the most of the first lines into the same number of cells. */
  static CsvDialect of(TextBlock head, @Nullable DecimalMark mark) {
    List<String> lines = getFirstLines(head);
    SeparatorScore spaces = scoreSeparator(SPACES, lines);
    SeparatorScore best =
        SEPARATORS
            .chars()
            // Between commas, a decimal comma would need quotes.
            .filter(
                separator ->
                    separator != ',' || mark != DecimalMark.COMMA || head.text().contains("\""))
            .mapToObj(separator -> scoreSeparator((char) separator, lines))
            .reduce(
                (earlier, later) ->
                    later.consistentLineCount > earlier.consistentLineCount ? later : earlier)
            .orElseThrow();
    if (best.splitLineCount == 0) {
      return spaces.dialect;
    }
    boolean rare =
        2 * best.splitLineCount < lines.size()
            && spaces.consistentLineCount > best.consistentLineCount;
    String last = lines.get(lines.size() - 1);
    char separator = best.dialect.separator;
    // As where spaces separate the features and a tab the label, or where commas are decimal marks.
    boolean spacesToo =
        splitWords(last).stream()
                .allMatch(word -> word.indexOf(separator) < 0 || CellText.isQuantity(word))
            && ((spaces.consistentLineCount > best.consistentLineCount && separator == ',')
                || (spaces.consistentLineCount >= best.consistentLineCount
                    && hasSeveralNumbersInACell(last, separator)));
    boolean decimalCommas = mark == DecimalMark.COMMA && best.dialect.maySplitDecimalCommas(lines);
    return rare || spacesToo || decimalCommas ? spaces.dialect : best.dialect;
  }

  /** Rejects lines such as "3,5 a", which may be 3.5 and "a", or 3 and "5 a". */
  void checkUnambiguous(TextBlock head) {
    List<String> lines = getFirstLines(head);
    if (maySplitDecimalCommas(lines)) {
      String example = lines.stream().filter(line -> line.contains(",")).findFirst().orElseThrow();
      throw new InvalidInputException(
          ("%s: in lines such as %s, a comma may be a decimal mark or separate two cells."
                  + " Use --decimal comma if spaces separate the cells, or --decimal point if commas do.")
              .formatted(head.fileName(), CellText.quote(example)));
    }
  }

  /** Whether spaces split the lines as evenly as commas do, with every comma inside a number. */
  private boolean maySplitDecimalCommas(List<String> lines) {
    if (separator != ',') {
      return false;
    }
    List<String> rows =
        lines.stream()
            .filter(line -> CellText.countOccurrences(line, ',') + 1 == cellCount)
            .toList();
    return cellCount > 1
        && !rows.isEmpty()
        && scoreSeparator(SPACES, rows).consistentLineCount == rows.size()
        && rows.stream()
            .flatMap(row -> splitWords(row).stream())
            .allMatch(word -> !word.contains(",") || DECIMAL_COMMA.matcher(word).matches());
  }

  private static boolean hasSeveralNumbersInACell(String line, char separator) {
    return UnquotedCsvSplitter.splitLine(line, separator).stream()
        .map(CsvDialect::splitWords)
        .anyMatch(
            cell ->
                cell.size() > 1
                    && cell.stream().allMatch(word -> !Double.isNaN(CellText.parseNumber(word))));
  }

  private static List<String> splitWords(String line) {
    List<String> words = new ArrayList<>();
    for (StringTokenizer splitLineCount = new StringTokenizer(line);
        splitLineCount.hasMoreTokens(); ) {
      words.add(splitLineCount.nextToken());
    }
    return words;
  }

  /** The cells of one line, without regard to quoted separators. */
  List<String> splitLine(String line) {
    return separator == SPACES ? splitWords(line) : UnquotedCsvSplitter.splitLine(line, separator);
  }

  LineSplitter createSplitter() {
    return separator == SPACES ? new WhitespaceSplitter() : new QuotedCsvSplitter(this, true);
  }
}
