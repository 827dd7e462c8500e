package perceptron.core.internal.data;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;

/**
 * Compares labels: numbers by value, so that 1, +1 and 1.0 are one class, and text by code point,
 * except that a minus sign sorts first.
 */
public final class Labels {
  private static final int MAX_LISTED = 8;

  /** Parsing a number takes time that is quadratic in its length. */
  private static final int MAX_NUMBER_LENGTH = 400;

  /** The hyphen, the minus sign, the en dash and the full-width hyphen. */
  private static final String MINUS_SIGNS = "-−–－";

  private static final Comparator<String> BY_VALUE = Comparator.comparing(Labels::toKey);
  private static final Comparator<String> BY_VALUE_THEN_SPELLING =
      BY_VALUE.thenComparing(Comparator.naturalOrder());

  private Labels() {}

  /** The comparison key of a label. Numbers sort before text. */
  private record LabelKey(@Nullable BigDecimal number, String text)
      implements Comparable<LabelKey> {
    @Override
    public int compareTo(LabelKey other) {
      if (number != null && other.number != null) {
        return number.compareTo(other.number);
      }
      // A number's text is empty, which puts it first.
      return Arrays.compare(toSortKey(text), toSortKey(other.text));
    }

    /** By code point alone, "-" and "ER-" would be the positive class beside "+" and "ER+". */
    private static int[] toSortKey(String text) {
      return text.codePoints().map(c -> MINUS_SIGNS.indexOf(c) >= 0 ? -c : c).toArray();
    }
  }

  /** Returns the label, or throws {@link InvalidInputException} if it is empty. */
  public static String requireValid(String label) {
    if (label.isEmpty()) {
      throw new InvalidInputException("A label is empty.");
    }
    return label;
  }

  private static LabelKey toKey(String label) {
    char last = requireValid(label).charAt(label.length() - 1);
    if ((!Character.isDigit(last) && last != '.') || label.length() > MAX_NUMBER_LENGTH) {
      return new LabelKey(null, label); // Most text, without the cost of an exception.
    }
    try {
      return new LabelKey(new BigDecimal(label), "");
    } catch (NumberFormatException notANumber) {
      return new LabelKey(null, label);
    }
  }

  /** Whether the two labels name one class. */
  public static boolean areSame(String one, String other) {
    return toKey(one).compareTo(toKey(other)) == 0;
  }

  /** Whether the strings differ. A format may declare 1.1 and 1.10 to be different classes. */
  public static boolean areDistinct(List<String> labels) {
    return labels.stream().map(Labels::requireValid).distinct().count() == labels.size();
  }

  /** Whether two different strings among the labels are equal as numbers. */
  public static boolean haveEqualNumbers(Collection<String> labels) {
    return collectClasses(labels).size() < Set.copyOf(labels).size();
  }

  /** As {@link #collectClasses}, but labels that are equal as numbers stay distinct. */
  public static List<String> sortDistinct(Collection<String> labels) {
    return labels.stream().distinct().sorted(BY_VALUE_THEN_SPELLING).toList();
  }

  /** The classes of these labels in ascending order, each under its first spelling. */
  public static List<String> collectClasses(Collection<String> labels) {
    Map<LabelKey, String> spellings = new TreeMap<>();
    labels.forEach(label -> spellings.putIfAbsent(toKey(label), label));
    return List.copyOf(spellings.values());
  }

  /**
   * As {@link #find}, in the result of {@link #collectClasses} or {@link #sortDistinct}. A label
   * that is absent gives a negative number.
   */
  public static int search(List<String> sorted, String label) {
    int exact = Collections.binarySearch(sorted, label, BY_VALUE_THEN_SPELLING);
    return exact >= 0 ? exact : Collections.binarySearch(sorted, label, BY_VALUE);
  }

  /** The index of the same string among the classes, or else of an equal number, or else −1. */
  public static int find(List<String> classes, String label) {
    int exact = classes.indexOf(label);
    return exact >= 0
        ? exact
        : IntStream.range(0, classes.size())
            .filter(c -> areSame(classes.get(c), label) || isSameBoolean(classes.get(c), label))
            .findFirst()
            .orElse(-1);
  }

  private static boolean isSameBoolean(String one, String other) {
    return one.equalsIgnoreCase(other)
        && (one.equalsIgnoreCase("true") || one.equalsIgnoreCase("false"));
  }

  /** As {@link #find}, but throws {@link InvalidInputException} if it is not there. */
  public static int requireIndex(List<String> classes, String label) {
    int index = find(classes, label);
    if (index >= 0) {
      return index;
    }
    throw new InvalidInputException(
        "There is no class \"%s\". The classes are %s.".formatted(label, formatList(classes)));
  }

  /** Returns the rows, or throws {@link InvalidInputException} if one has none of these classes. */
  public static Dataset requireKnown(List<String> classes, Dataset data) {
    int[] classIndices = mapClassIndices(classes, data);
    for (int row = 0; row < data.size(); row++) {
      if (classIndices[data.classIndex(row)] < 0) {
        throw new InvalidInputException(
            "Row %s has the class \"%s\", which the model does not know. Its classes are %s. Spell them alike, or leave other rows out with --classes."
                .formatted(data.rowNumber(row), data.label(row), formatList(classes)));
      }
    }
    return data;
  }

  /** For each of the data's classes, its index in {@code classes}, or −1. */
  public static int[] mapClassIndices(List<String> classes, Dataset data) {
    return data.classes().stream().mapToInt(label -> find(classes, label)).toArray();
  }

  /** The number of rows in each class. */
  public static int[] countRowsByClass(Dataset data) {
    int[] rowCounts = new int[data.classes().size()];
    for (int row = 0; row < data.size(); row++) {
      rowCounts[data.classIndex(row)]++;
    }
    return rowCounts;
  }

  /** The first few labels, for a message. */
  public static String formatList(List<String> classes) {
    return classes.size() <= MAX_LISTED
        ? String.join(", ", classes)
        : String.join(", ", classes.subList(0, MAX_LISTED)) + ", ...";
  }
}
