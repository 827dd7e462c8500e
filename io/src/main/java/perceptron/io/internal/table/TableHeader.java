package perceptron.io.internal.table;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import perceptron.core.InvalidInputException;
import perceptron.core.Schema;
import perceptron.core.internal.data.Tokens;
import perceptron.core.internal.util.LazyList;
import perceptron.io.internal.Failures;

/**
 * A file's columns: their names, from its header or else x1, x2, …, and what its format declares.
 */
public final class TableHeader {
  private static final int MAX_LISTED_NAMES = 12;
  private static final int DUPLICATE_NAME = -1;

  /** Names that only a column of identifiers has: id, user_id, PassengerId, 编号. */
  private static final Pattern ID =
      Pattern.compile(
          "(?i:(.*[\\s_.-])?(id|uuid|identifier)|#|row ?names?|unnamed: 0)|.*\\p{Ll}I[dD]|编号|序号|編號|序號|№");

  /** What a column holds. */
  public enum ColumnKind {
    NUMBERS,
    CATEGORIES,
    TEXT,
    /** Only a format declares this kind: no input has it. */
    DATES
  }

  /** How a format writes numbers and missing values. */
  public enum CellSyntax {
    /** Any cell may hold anything, and words such as NA mean that it is missing. */
    FREE_FORM,
    /** Only an empty cell is missing, numbers have a decimal point, and zeros may be left out. */
    DECLARED,
    /** The same, but nothing is ever missing, and each column is a feature but the last. */
    INDEXED
  }

  public final String fileName;
  public final List<String> names;
  public final boolean named;
  public final CellSyntax style;
  private final IntFunction<Optional<ColumnKind>> declared;

  /** Whether its lines go on with empty cells, past the columns. */
  public boolean padded;

  /** Whether the only sign of the header is that its cells do not recur in the first rows. */
  boolean inferredFromCategories;

  /** The columns whose declared values include equal numbers, such as 1.1 and 1.10. */
  public final BitSet equalNumberColumns = new BitSet();

  private final Map<String, Integer> indices = new HashMap<>();
  private final Map<String, Integer> foldedIndices = new HashMap<>();

  public TableHeader(
      String fileName,
      List<String> names,
      boolean named,
      CellSyntax style,
      IntFunction<Optional<ColumnKind>> declared) {
    this.fileName = fileName;
    this.names = names;
    this.named = named;
    this.style = style;
    this.declared = declared;
  }

  public static TableHeader named(String fileName, List<String> names) {
    return new TableHeader(fileName, names, true, CellSyntax.FREE_FORM, column -> Optional.empty());
  }

  static TableHeader unnamed(String fileName, int width) {
    return new TableHeader(
        fileName,
        createDefaultNames(width),
        false,
        CellSyntax.FREE_FORM,
        column -> Optional.empty());
  }

  public static List<String> createDefaultNames(int width) {
    return new LazyList<>(width, column -> "x" + (column + 1));
  }

  public int width() {
    return names.size();
  }

  public boolean isPadded() {
    return padded;
  }

  public boolean isInferredFromCategories() {
    return inferredFromCategories;
  }

  public boolean isNamedAsId(int column) {
    return named && ID.matcher(names.get(column)).matches();
  }

  public Optional<ColumnKind> declared(int column) {
    return declared.apply(column);
  }

  public boolean isDeclaredAs(int column, ColumnKind kind) {
    return declared(column).equals(Optional.of(kind));
  }

  public boolean declaresEqualNumbers(int column) {
    return equalNumberColumns.get(column);
  }

  public boolean isMissing(String cell) {
    return style == CellSyntax.FREE_FORM ? Tokens.isMissing(cell) : cell.isEmpty();
  }

  public boolean hasColumn(String name) {
    return indexOf(name) != null;
  }

  /** A name as it is spelled, or else in any letter case. */
  private @Nullable Integer indexOf(String name) {
    if (indices.isEmpty()) {
      for (int column = 0; column < width(); column++) {
        indices.merge(names.get(column), column, (earlier, later) -> DUPLICATE_NAME);
        foldedIndices.merge(
            CellText.foldCase(names.get(column)), column, (earlier, later) -> DUPLICATE_NAME);
      }
    }
    Integer exact = indices.get(name);
    return exact == null ? foldedIndices.get(CellText.foldCase(name)) : exact;
  }

  /** The index of the column with this name or, if none has it, with this number. */
  public int findColumn(String column) {
    if (!hasColumn(column)
        && column.matches("[1-9][0-9]{0,8}")
        && Integer.parseInt(column) <= width()) {
      return Integer.parseInt(column) - 1;
    }
    return findColumnByName(column);
  }

  public int findColumnByName(String name) {
    Integer index = indexOf(name);
    if (index == null) {
      throw new InvalidInputException(
          "%s has no column %s. Its columns are %s."
              .formatted(fileName, CellText.quote(name), formatColumnList()));
    }
    if (index == DUPLICATE_NAME) {
      throw new InvalidInputException(
          "%s has several columns named %s. Rename all but one."
              .formatted(fileName, CellText.quote(name)));
    }
    return index;
  }

  /** The column's number, and its name if it has one. */
  public String describeColumn(int column) {
    return "column " + (column + 1) + (hasName(column) ? " (" + names.get(column) + ")" : "");
  }

  /** How an option would name the column: by its name where that needs no quotes. */
  public String toOptionValue(int column) {
    boolean plain = hasName(column) && names.get(column).matches("\\p{L}[\\p{L}\\p{N}_.-]*");
    return plain ? names.get(column) : Integer.toString(column + 1);
  }

  private boolean hasName(int column) {
    return named && !names.get(column).isEmpty();
  }

  /** An error about one cell. */
  public InvalidInputException createCellError(long line, int column, String message) {
    return new InvalidInputException(
        "%s, line %s, %s: %s".formatted(fileName, line, describeColumn(column), message));
  }

  /** Where LIBSVM indices begin. Only such a file's own features show a 0: a header does not. */
  public static int getIndexBase(List<String> names, boolean named) {
    return !named && names.get(0).equals("x0") ? 0 : 1;
  }

  /** As {@link Failures#about}. */
  public <T> T runWithFileContext(Supplier<T> job) {
    return Failures.about(fileName, job);
  }

  /** Rejects a line with too few cells, or with something past the last column. */
  public void checkWidth(ParsedLine line) {
    if (style != CellSyntax.FREE_FORM || line.size() == width()) {
      return;
    }
    int size = Math.min(line.size(), Math.max(width(), line.getFilledWidth()));
    if (size != width()) {
      throw new InvalidInputException(
          "%s, line %s ends at column %s, with %s, but the table has %s columns. %s"
              .formatted(
                  fileName,
                  line.number(),
                  size,
                  CellText.quote(line.text(size - 1)),
                  width(),
                  size < width()
                      ? "Give each line all its columns, or remove a line that is not data."
                      : "Put a cell that holds the separator in quotes."));
    }
  }

  private String formatColumnList() {
    if (!named) {
      return "numbered 1 to " + width() + ", since it has no header";
    }
    String listedNames = String.join(", ", names.subList(0, Math.min(width(), MAX_LISTED_NAMES)));
    return listedNames + (width() > MAX_LISTED_NAMES ? ", ..." : "") + " (1 to " + width() + ")";
  }

  /** A model's columns, for a format that keeps the label apart from the others. */
  public static List<String> getColumnsWithLabelLast(Schema schema) {
    List<String> columns = schema.columns();
    int last = columns.size() - 1;
    int label = columns.lastIndexOf(schema.label());
    return new LazyList<>(last + 1, k -> columns.get(k == last ? label : k < label ? k : k + 1));
  }
}
