package perceptron.report;

import perceptron.core.internal.util.EnumNames;

/** How to write a table. */
public enum TableFormat {
  /** Aligned columns, for a terminal. */
  TEXT,
  /** A pipe table. */
  MARKDOWN,
  /** A {@code tabular} environment, which needs no package. */
  LATEX;

  @Override
  public String toString() {
    return EnumNames.format(this);
  }
}
