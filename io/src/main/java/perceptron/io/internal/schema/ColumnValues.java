package perceptron.io.internal.schema;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import perceptron.core.internal.data.Tokens;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.DataTable;

/** The distinct values in a column, and what they suggest that it holds. */
public final class ColumnValues {
  /** Up to this many values can be categories or classes, however few the rows. */
  static final int MAX_LOW_CARDINALITY = 20;

  /** How often a value occurs, and on which line first. */
  private static final class ValueOccurrences {
    final long line;
    long count;

    ValueOccurrences(long line) {
      this.line = line;
    }
  }

  private final Map<String, ValueOccurrences> values = new LinkedHashMap<>();
  private long cellCount;
  private long characterCount;

  public void add(String value, long line, long count) {
    ValueOccurrences occurrences = values.get(value);
    if (occurrences == null) {
      occurrences = new ValueOccurrences(line);
      values.put(value, occurrences);
      characterCount += value.length();
    }
    occurrences.count += count;
    cellCount += count;
  }

  /** The values in the first rows of a column. */
  static ColumnValues sample(DataTable table, int column) {
    ColumnValues values = new ColumnValues();
    table.sample().stream()
        .filter(line -> !table.tableHeader().isMissing(line.getColumnText(column)))
        .forEach(line -> values.add(line.getColumnText(column), line.number(), 1));
    return values;
  }

  void addAll(ColumnValues later) {
    later.values.forEach(
        (value, occurrences) ->
            add(Tokens.composeUnicode(value), occurrences.line, occurrences.count));
  }

  /** In the order of their first lines. */
  public Set<String> distinct() {
    return values.keySet();
  }

  /** The distinct values, with a long one counted as several, for the memory that it uses. */
  public long estimateFeatureCost() {
    return values.size() + characterCount / 50;
  }

  long cellCount() {
    return cellCount;
  }

  long getCount(String value) {
    return Objects.requireNonNull(values.get(value)).count;
  }

  long getFirstLine(String value) {
    return Objects.requireNonNull(values.get(value)).line;
  }

  /** Whether such values make up at least half of the cells, or of the distinct values. */
  boolean isMostly(Predicate<String> kind) {
    List<ValueOccurrences> matching =
        values.entrySet().stream()
            .filter(each -> kind.test(each.getKey()))
            .map(Map.Entry::getValue)
            .toList();
    return !matching.isEmpty()
        && (2 * matching.size() >= values.size()
            || 2 * matching.stream().mapToLong(occurrences -> occurrences.count).sum()
                >= cellCount);
  }

  /** Whether there are many values, and most cells have one of their own. */
  boolean isHighCardinality() {
    return values.size() > MAX_LOW_CARDINALITY && 2L * values.size() > cellCount;
  }

  /** Whether a value occurs at least twice on average, so that it can be learned as a category. */
  boolean hasRepeatedValues() {
    return 2L * values.size() <= cellCount;
  }

  /** Whether the values have several words, and far more letters than digits. */
  boolean isProse() {
    double caselessLetters =
        computeAverage(value -> value.codePoints().filter(ColumnValues::isCaselessLetter).count());
    return (computeAverage(ColumnValues::estimateWordCount) >= 1.5 || caselessLetters >= 4)
        && !isDigitHeavy();
  }

  /** As measurements, dates and ids are. Splitting those into words teaches a model nothing. */
  boolean isDigitHeavy() {
    return 2 * computeAverage(value -> value.codePoints().filter(Character::isDigit).count())
        >= computeAverage(value -> value.codePoints().filter(Character::isLetter).count());
  }

  /** Scripts that have no letter case include those written without spaces, such as Thai. */
  private static boolean isCaselessLetter(int c) {
    return Character.getType(c) == Character.OTHER_LETTER;
  }

  private double computeAverage(ToDoubleFunction<String> measure) {
    return values.keySet().stream().limit(1_000).mapToDouble(measure).average().orElse(0);
  }

  /** Whether the values are sentences, or phrases that seldom repeat. */
  boolean isFreeText() {
    double words = computeAverage(ColumnValues::estimateWordCount);
    return words >= 5 || (words >= 2.5 && values.size() > 3 && 2L * values.size() > cellCount);
  }

  /** Chinese has no spaces, and about two characters to a word. */
  private static double estimateWordCount(String value) {
    return 1
        + value
            .codePoints()
            .mapToDouble(c -> c == ' ' ? 1 : Character.isIdeographic(c) ? 0.4 : 0)
            .sum();
  }

  /**
   * Two values that may be one, mistyped: they differ only in case, in a final full stop, or in the
   * # of a row that was commented out. In a long alphabet, A and a are meant to differ.
   */
  Optional<List<String>> findSpellingVariants() {
    Map<String, String> spellings = new HashMap<>();
    for (String value : values.keySet()) {
      String normalized = CellText.foldCase(value).replaceAll("^#|\\.$", "");
      String earlier = spellings.putIfAbsent(normalized, value);
      if (earlier != null
          && Double.isNaN(CellText.parseNumber(normalized))
          && (normalized.length() > 1 || values.size() <= 10)) {
        return Optional.of(List.of(earlier, value));
      }
    }
    return Optional.empty();
  }
}
