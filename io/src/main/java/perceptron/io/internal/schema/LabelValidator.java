package perceptron.io.internal.schema;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import perceptron.core.InvalidInputException;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.ParsedLine;
import perceptron.io.internal.table.TableHeader;

/**
 * Rejects a label column whose values are no classes, and suggests the column that may hold them.
 */
public record LabelValidator(ReadPlan plan, ColumnValues values) {
  /**
   * With an explicit --label, this many classes may have a row each, as the letters of an alphabet
   * may.
   */
  private static final int MAX_RARE_CLASSES = 100;

  /** Among numeric labels, these stand for a missing value however often they occur. */
  private static final Pattern PLACEHOLDER =
      Pattern.compile("(?i)[-–—_.*]+|unknown|none|missing|unlabell?ed|tbd");

  public void validateClasses(List<String> classes) {
    if (areDeclared()) {
      return;
    }
    boolean byDefault =
        plan.options().label == null
            && !ColumnSelector.isNamedAsClass(plan.tableHeader(), plan.layout().label());
    if (byDefault
        && plan.tableHeader().isDeclaredAs(plan.layout().label(), TableHeader.ColumnKind.DATES)) {
      throw createNotClassesError("dates");
    }
    if ((values.isHighCardinality() && (byDefault || classes.size() > MAX_RARE_CLASSES))
        || (byDefault
            && classes.size() > 2
            && (isMeasurement(classes)
                || (values.isFreeText() && 2L * classes.size() > values.cellCount())))) {
      throw createNotClassesError(
          "%s different labels in %s rows".formatted(classes.size(), values.cellCount()));
    }
    checkSpellings(classes);
  }

  /** Rejects a label that may be a typo or a missing value, rather than a class. */
  public void checkSpellings(List<String> classes) {
    if (areDeclared()) {
      return;
    }
    Optional<List<String>> pair = values.findSpellingVariants();
    if (pair.isPresent()) {
      throw CategoryValidator.createSpellingError(
          plan.tableHeader(),
          plan.layout().label(),
          values,
          pair.get(),
          "--classes and all the labels");
    }
    List<String> words =
        values.distinct().stream().filter(label -> !CellText.isQuantity(label)).toList();
    if (!words.isEmpty()
        && classes.size() - words.size() >= Math.max(2, words.size())
        && words.stream().allMatch(this::isPlaceholderOrSingleton)) {
      throw plan.tableHeader()
          .createCellError(
              values.getFirstLine(words.get(0)),
              plan.layout().label(),
              CellText.quote(words.get(0))
                  + " is not a number, unlike most labels. Correct it, or name the classes to keep with --classes.");
    }
  }

  private boolean areDeclared() {
    return plan.tableHeader()
        .isDeclaredAs(plan.layout().label(), TableHeader.ColumnKind.CATEGORIES);
  }

  private boolean isPlaceholderOrSingleton(String word) {
    return PLACEHOLDER.matcher(word).matches()
        || (values.getCount(word) == 1 && values.cellCount() > values.distinct().size());
  }

  /** Numbered classes are integers, and few or consecutive. */
  private boolean isMeasurement(List<String> classes) {
    double[] numbers =
        classes.stream().mapToDouble(CellText::parseNumber).filter(Double::isFinite).toArray();
    int count = numbers.length;
    if (2 * count <= classes.size()) {
      return false;
    }
    boolean rare = 2L * count > values.cellCount();
    if (Arrays.stream(numbers).anyMatch(number -> number != Math.rint(number))) {
      return count > 10 || rare;
    }
    boolean scattered = numbers[count - 1] - numbers[0] >= 2.0 * count;
    boolean consecutive = numbers[0] <= 1 && numbers[count - 1] - numbers[0] < count;
    if (count > ColumnValues.MAX_LOW_CARDINALITY) {
      return scattered
          || (!consecutive
              && plan.tableHeader().style == TableHeader.CellSyntax.FREE_FORM
              && plan.options().labels == null);
    }
    return scattered && rare && count > 4;
  }

  public InvalidInputException createNotClassesError(String finding) {
    TableHeader tableHeader = plan.tableHeader();
    int label = plan.layout().label();
    String start =
        "%s, %s has %s, so it is no column of classes."
            .formatted(tableHeader.fileName, tableHeader.describeColumn(label), finding);
    if (tableHeader.style == TableHeader.CellSyntax.INDEXED || plan.options().labels != null) {
      return new InvalidInputException(
          "%s has %s, so they are no classes. The perceptron does not predict measurements."
              .formatted(tableHeader.fileName, finding));
    }
    String text = values.isProse() ? " --text " + tableHeader.toOptionValue(label) : "";
    return new InvalidInputException(
        start
            + findLikelyLabelColumn()
                .map(
                    column ->
                        " The class may be in %s: try --label %s%s."
                            .formatted(
                                tableHeader.describeColumn(column),
                                tableHeader.toOptionValue(column),
                                text))
                .orElse(" Name the column that holds the class with --label."));
  }

  /**
   * Of the columns with a few values in the first rows: by name, then at an edge, then the fewest.
   */
  private Optional<Integer> findLikelyLabelColumn() {
    TableHeader tableHeader = plan.tableHeader();
    List<ParsedLine> sample = plan.table().sample();
    Map<Integer, Long> counts = new LinkedHashMap<>();
    for (int column : plan.layout().inputs()) {
      List<String> cells =
          sample.stream().map(line -> line.getColumnText(column)).distinct().toList();
      boolean allIntegers =
          cells.stream()
              .mapToDouble(plan.numberParser()::parseNumber)
              .allMatch(number -> Double.isNaN(number) || number == Math.rint(number));
      if (allIntegers && cells.size() <= Math.min(26, Math.max(2, sample.size() / 2))) {
        counts.put(
            column, cells.size() == 1 ? ColumnValues.MAX_LOW_CARDINALITY : (long) cells.size());
      }
    }
    return counts.keySet().stream()
        .min(
            Comparator.comparing(
                    (Integer column) -> !ColumnSelector.isNamedAsClass(tableHeader, column))
                .thenComparing(column -> column > plan.layout().inputs()[0] + 1)
                .thenComparing(counts::get));
  }
}
