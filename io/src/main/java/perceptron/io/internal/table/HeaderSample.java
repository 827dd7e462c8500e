package perceptron.io.internal.table;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import perceptron.core.internal.data.Tokens;

/** A file's first lines, and what the lower of them show of each column. */
public final class HeaderSample {
  /** The rows begin within this many lines of the top. */
  static final int MAX_PREAMBLE_LINES = 50;

  private static final Pattern COMMON_NAME =
      Pattern.compile(
          "(?i)y|id|class|label|target|result|outcome|category|type|name|text|message|sentence|review");

  // How many times likelier each sign is in a header than in a row.
  private static final double WORD_ABOVE_NUMBERS_RATIO = 50;
  private static final double COMMON_NAME_RATIO = 30;
  private static final double COLUMN_VALUE_RATIO = 0.02;
  private static final double PHRASE_ABOVE_PHRASES_RATIO = 0.04;

  final List<ParsedLine> lines;

  /** The most common number of cells. */
  final int width;

  final BitSet usedColumns = new BitSet();
  final BitSet numericColumns = new BitSet();
  private final Predicate<String> known;

  /** With a test for the categories and classes that a model knows. */
  HeaderSample(List<ParsedLine> lines, Predicate<String> known) {
    this.lines = lines;
    this.known = known;
    List<ParsedLine> body =
        lines.subList(
            Math.min(MAX_PREAMBLE_LINES, lines.size() / 2),
            Math.min(lines.size(), MAX_PREAMBLE_LINES + 20));
    this.width = body.stream().mapToInt(ParsedLine::size).sorted().toArray()[(body.size() - 1) / 2];
    for (int column = 0; column < width; column++) {
      int numbers = 0;
      int words = 0;
      for (ParsedLine line : body) {
        if (isQuantity(line, column)) {
          numbers++;
        } else if (isWord(line, column)) {
          words++;
        }
        usedColumns.set(column, usedColumns.get(column) || !line.getColumnText(column).isEmpty());
      }
      numericColumns.set(column, numbers > 0 && numbers >= words);
    }
  }

  /** The odds that a line is a header rather than a row, going by its words. */
  double estimateHeaderOdds(int index) {
    List<String> cells = lines.get(index).cells();
    List<ParsedLine> below = lines.subList(index + 1, lines.size());
    // A copy of the line counts once, not for each cell, since joined files repeat their header.
    List<ParsedLine> others = below.stream().filter(line -> !line.cells().equals(cells)).toList();
    double odds = Math.pow(COLUMN_VALUE_RATIO, below.size() - others.size());
    return usedColumns.stream()
        .filter(
            column ->
                column < cells.size()
                    && !cells.get(column).isEmpty()
                    && !isQuantity(lines.get(index), column))
        .limit(50)
        .mapToDouble(column -> estimateNameOdds(cells.get(column), column, others))
        .reduce(odds, (product, factor) -> product * factor);
  }

  private double estimateNameOdds(String cell, int column, List<ParsedLine> below) {
    if (below.stream().anyMatch(line -> line.getColumnText(column).equals(cell))
        || Tokens.isMissing(cell)
        || isKnown(cell, column)) {
      return COLUMN_VALUE_RATIO;
    }
    if (numericColumns.get(column)) {
      return WORD_ABOVE_NUMBERS_RATIO;
    }
    boolean phrases =
        isPhrase(cell) && below.stream().anyMatch(line -> isPhrase(line.getColumnText(column)));
    return (isCommonName(cell) ? COMMON_NAME_RATIO : phrases ? PHRASE_ABOVE_PHRASES_RATIO : 1)
        / estimateNovelty(below, column);
  }

  /** The Good-Turing estimate of the probability that another row has a new value in the column. */
  static double estimateNovelty(List<ParsedLine> rows, int column) {
    Map<String, Long> counts =
        rows.stream()
            .collect(
                Collectors.groupingBy(line -> line.getColumnText(column), Collectors.counting()));
    return (Collections.frequency(counts.values(), 1L) + 0.5) / (rows.size() + 1);
  }

  boolean isKnown(String cell, int column) {
    return !numericColumns.get(column) && known.test(cell);
  }

  public static boolean isCommonName(String cell) {
    return COMMON_NAME.matcher(cell).matches();
  }

  private static boolean isPhrase(String cell) {
    return CellText.countOccurrences(cell, ' ') >= 2;
  }

  /** Whether a line's cell comes again below it. */
  boolean isRepeatedBelow(int index, int column) {
    String cell = lines.get(index).getColumnText(column);
    return !cell.isEmpty()
        && lines.stream()
            .skip(index + 1L)
            .anyMatch(line -> line.getColumnText(column).equals(cell));
  }

  /** A name may look like a quantity or a missing value, but not like a plain number. */
  static boolean hasNoNumber(ParsedLine line) {
    return IntStream.range(0, line.size())
        .allMatch(
            column ->
                Double.isNaN(line.value(column, '.')) && Double.isNaN(line.value(column, ',')));
  }

  private static boolean isQuantity(ParsedLine line, int column) {
    return column < line.size()
        && (!Double.isNaN(line.value(column, '.')) || CellText.isQuantity(line.text(column)));
  }

  static boolean isWord(ParsedLine line, int column) {
    return column < line.size()
        && !isQuantity(line, column)
        && !Tokens.isMissing(line.text(column));
  }
}
