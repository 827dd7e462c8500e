package perceptron.io.internal.schema;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import perceptron.core.InvalidInputException;
import perceptron.core.internal.data.Tokens;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.ParsedLine;
import perceptron.io.internal.table.TableHeader;

/** Reads the label of each row in one block, and selects which rows to keep. */
public final class LabelReader {
  public static final int SKIP = -1;

  private static final Pattern TOTAL = Pattern.compile("(?i)(grand |sub)?totals?:?|summe|合计|总计");

  private static final Pattern QUESTION_MARKS = Pattern.compile("[?？]+");

  private final ReadPlan plan;
  private final int column;
  private final Map<String, Integer> ids = new HashMap<>();

  /** The distinct labels of the rows kept, and the line that each is first on. */
  public final List<String> labels = new ArrayList<>();

  public final List<Long> firstLines = new ArrayList<>();

  /** A few of the labels that were not chosen, for a message. */
  final Set<String> skipped = new LinkedHashSet<>();

  public LabelReader(ReadPlan plan) {
    this.plan = plan;
    this.column = plan.layout().label();
  }

  /** The index of the row's label among the {@link #labels}, or {@link #SKIP}. */
  public int readLabelIndex(ParsedLine line) {
    if (column == ColumnLayout.NONE) {
      return 0;
    }
    String cell = line.getColumnText(column);
    Integer id = ids.get(cell);
    if (id == null) {
      id = registerLabel(line, plan.numberParser().normalizeLabel(Tokens.composeUnicode(cell)));
      ids.put(cell, id);
    }
    return id;
  }

  private int registerLabel(ParsedLine line, String label) {
    List<String> chosen = plan.options().classes;
    if (chosen.isEmpty()) {
      validateLabel(line, label);
    } else if (label.isEmpty() || !plan.containsLabel(chosen, label)) {
      if (!label.isEmpty() && skipped.size() < ColumnValues.MAX_LOW_CARDINALITY) {
        skipped.add(label);
      }
      return SKIP;
    }
    labels.add(label);
    firstLines.add(line.number());
    return labels.size() - 1;
  }

  private void validateLabel(ParsedLine line, String label) {
    TableHeader tableHeader = plan.tableHeader();
    if (tableHeader.isMissing(label)
        || CellText.isSpreadsheetError(label)
        || (QUESTION_MARKS.matcher(label).matches()
            && !tableHeader.isDeclaredAs(column, TableHeader.ColumnKind.CATEGORIES))) {
      throw tableHeader.createCellError(
          line.number(),
          column,
          "the label is missing%s. Fill it in, remove a line of units or totals, or name the classes to keep with --classes."
              .formatted(label.isEmpty() ? "" : ": it is " + CellText.quote(label)));
    }
    if (column == 0 && TOTAL.matcher(label).matches()) {
      throw tableHeader.createCellError(
          line.number(),
          column,
          CellText.quote(label)
              + " may begin a line of totals. Remove it, or name the classes to keep with --classes.");
    }
    if (tableHeader.named
        && IntStream.range(0, tableHeader.width())
            .allMatch(k -> line.getColumnText(k).equals(tableHeader.names.get(k)))) {
      throw tableHeader.createCellError(
          line.number(), column, "the header comes again here. Remove this line.");
    }
    if (tableHeader.isInferredFromCategories() && label.equals(tableHeader.names.get(column))) {
      throw tableHeader.createCellError(
          line.number(),
          column,
          "the label is also the column's name, so the first line could be a header or a row. Say which with --header or --no-header.");
    }
  }

  /** Rejects a quote that encloses lines with labels of their own. */
  public void checkEmbeddedRows(long line, List<List<String>> rows) {
    if (column != ColumnLayout.NONE
        && rows.stream().allMatch(cells -> ids.containsKey(cells.get(column).strip()))) {
      throw new InvalidInputException(
          ("%s, line %s: a quote opens a cell that swallows the next %s, which would pass for data."
                  + " Put each such cell in quotes, and double each quote within it.")
              .formatted(
                  plan.tableHeader().fileName,
                  line,
                  rows.size() == 2 ? "line" : (rows.size() - 1) + " lines"));
    }
  }
}
