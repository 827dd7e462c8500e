package perceptron.io.internal.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Predicate;
import perceptron.core.InvalidInputException;
import perceptron.core.internal.data.Labels;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.TableHeader;

/** Rejects to take a column for categories where its values suggest something else. */
final class CategoryValidator {
  private CategoryValidator() {}

  /** Reports the first column in full and names the others, so that one more run will do. */
  static void validateColumns(ReadPlan plan, SortedMap<Integer, ColumnValues> columns) {
    List<String> errors = new ArrayList<>();
    columns.forEach(
        (column, values) -> {
          try {
            validateColumn(plan, column, values);
          } catch (InvalidInputException failure) {
            errors.add(
                errors.isEmpty() ? failure.getMessage() : plan.tableHeader().toOptionValue(column));
          }
        });
    if (!errors.isEmpty()) {
      List<String> others = errors.subList(1, errors.size());
      throw new InvalidInputException(
          errors.get(0)
              + (others.isEmpty()
                  ? ""
                  : " These columns are in doubt too: " + Labels.formatList(others) + "."));
    }
  }

  private static void validateColumn(ReadPlan plan, int column, ColumnValues values) {
    TableHeader tableHeader = plan.tableHeader();
    if (values.cellCount() == 0
        || tableHeader.isDeclaredAs(column, TableHeader.ColumnKind.CATEGORIES)
        || plan.options().categories.stream()
            .anyMatch(name -> tableHeader.findColumn(name) == column)) {
      return;
    }
    String option = tableHeader.toOptionValue(column);
    ColumnAdvice advice = new ColumnAdvice(option, values);
    String first = values.distinct().iterator().next();
    Function<String, InvalidInputException> createColumnError =
        detail ->
            tableHeader.createCellError(
                values.getFirstLine(first),
                column,
                CellText.quote(first) + " begins a column " + detail);
    if (tableHeader.isDeclaredAs(column, TableHeader.ColumnKind.DATES)
        || values.isMostly(CellText::isDate)) {
      throw createColumnError.apply(
          "of dates or times. Convert them to numbers, or train with " + advice.listOptions());
    }
    Optional<String> invalidValue =
        values.distinct().stream()
            .filter(
                tableHeader.style == TableHeader.CellSyntax.FREE_FORM
                        && values.isMostly(CellText::isQuantity)
                    ? Predicate.not(CellText::isQuantity)
                    : CellText::isSpreadsheetError)
            .findFirst();
    if (invalidValue.isPresent()) {
      throw tableHeader.createCellError(
          values.getFirstLine(invalidValue.get()),
          column,
          plan.numberParser().describeParseError(invalidValue.get(), advice));
    }
    if (values.isFreeText() && !values.isDigitHeavy()) {
      throw createColumnError.apply("of free text. Train with " + advice.listOptions());
    }
    if (values.isFreeText() || values.isHighCardinality()) {
      String finding = values.isHighCardinality() ? "whose values seldom repeat" : "of long values";
      String remedy =
          values.isDigitHeavy()
              ? ". If they are measurements, write each as a plain number in its own column. Otherwise train with "
              : ", like names or ids. Train with ";
      throw createColumnError.apply(finding + remedy + advice.listOptions());
    }
    Optional<List<String>> pair = values.findSpellingVariants();
    if (pair.isPresent()) {
      throw createSpellingError(tableHeader, column, values, pair.get(), "--categories " + option);
    }
  }

  static InvalidInputException createSpellingError(
      TableHeader tableHeader, int column, ColumnValues values, List<String> pair, String option) {
    return tableHeader.createCellError(
        values.getFirstLine(pair.get(1)),
        column,
        "%s may be another spelling of %s on line %s. Spell them alike or, if they differ, say so with %s."
            .formatted(
                CellText.quote(pair.get(1)),
                CellText.quote(pair.get(0)),
                values.getFirstLine(pair.get(0)),
                option));
  }
}
