package perceptron.io.internal.table;

import java.util.List;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.util.LazyList;

/**
 * The cells of one row of a file, without their padding. A reader gets the same object for each
 * row, so it must {@link #copy} one that it keeps.
 */
public abstract class ParsedLine {
  /** Where it starts in the file, from 1. */
  public long number;

  /** The row weight, if the format stores one. */
  public double weight = 1;

  /** The values dropped, since the model that it is read for has no such feature. */
  public int unseenValueCount;

  /** If a quoted cell spans lines that would each parse as a row: the cells of those rows. */
  public List<List<String>> embeddedRows = List.of();

  /** Its text, if it begins with an unquoted # and so may be a comment. */
  public @Nullable String commentCandidate;

  /** Whether it is a line of a table in which no cell holds anything. */
  public boolean empty;

  /** The line breaks in its quoted cells. */
  public int lineBreakCount;

  public final long number() {
    return number;
  }

  /** Only a file that is read to predict shows such a line to its reader. */
  public final boolean isEmpty() {
    return empty;
  }

  public final double weight() {
    return weight;
  }

  public final int unseenValueCount() {
    return unseenValueCount;
  }

  public final List<List<String>> embeddedRows() {
    return embeddedRows;
  }

  /** The number of cells stored. */
  public abstract int size();

  /** The column of the k-th stored cell. A sparse format leaves out columns that hold 0. */
  public int column(int k) {
    return k;
  }

  public abstract String text(int k);

  /** The k-th stored cell if it is a plain decimal number with this mark, or else NaN. */
  public abstract double value(int k, char decimalMark);

  /** The text in a column, stored or not. */
  public String getColumnText(int column) {
    return column < size() ? text(column) : "";
  }

  /** The columns up to the last that holds anything. */
  final int getFilledWidth() {
    int width = size();
    while (width > 0 && text(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  public final List<String> cells() {
    return new LazyList<>(size(), this::text);
  }

  protected abstract ParsedLine copy();
}
