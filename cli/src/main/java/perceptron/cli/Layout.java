package perceptron.cli;

import java.util.List;
import perceptron.core.Hyperplane;
import perceptron.report.internal.ControlCharacters;

/** Fits paragraphs, facts and equations to a terminal's width. */
final class Layout {
  static final int MOST_TERMS = 1_000;
  private static final int LINE_WIDTH = 77;
  private static final int NAME_WIDTH = 18;

  private Layout() {}

  /** The text, broken between words. */
  static String paragraph(String text) {
    return wrap("", text, " ");
  }

  /** A name, with its value in a column beside it. */
  static String fact(String name, String value) {
    return wrap(padded(name), value, " ");
  }

  /** The same for items, which are kept whole. */
  static String list(String name, String items) {
    return wrap(padded(ControlCharacters.escapeToOneLine(name)), items, "(?<=\\),) ");
  }

  private static String padded(String name) {
    return name + " ".repeat(Math.max(1, NAME_WIDTH - name.length()));
  }

  /** The equation, indented, and broken between terms. */
  static String equation(Hyperplane hyperplane, List<String> names) {
    return hyperplane.dimension() > MOST_TERMS
        ? "  The equation is too long to show. --json gives its weights.\n"
        : wrap("  ", hyperplane.equation(names), " (?=[+-] )");
  }

  /** One class's score, under its label. */
  static String score(String label, Hyperplane hyperplane, List<String> names) {
    return "  "
        + ControlCharacters.escapeToOneLine(label)
        + ":\n"
        + wrap("    ", hyperplane.equation(names).replaceFirst(" = 0$", ""), " (?=[+-] )");
  }

  /** Breaks the text at spaces that match, and lines each later line up under the first. */
  private static String wrap(String lead, String text, String breaks) {
    StringBuilder lines = new StringBuilder();
    StringBuilder line = new StringBuilder(lead);
    for (String piece : ControlCharacters.escapeToOneLine(text).split(breaks, -1)) {
      if (line.length() > lead.length() && line.length() + 1 + piece.length() > LINE_WIDTH) {
        lines.append(line).append('\n');
        line = new StringBuilder(" ".repeat(lead.length()));
      }
      line.append(line.length() > lead.length() ? " " : "").append(piece);
    }
    return lines.append(line).append('\n').toString();
  }
}
