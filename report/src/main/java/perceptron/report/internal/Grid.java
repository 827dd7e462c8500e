package perceptron.report.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Lines of cells, padded so that their columns line up. The first line holds the titles. */
public final class Grid {
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  private final List<List<String>> lines = new ArrayList<>();

  public void add(List<String> cells) {
    lines.add(cells.stream().map(Grid::printable).toList());
  }

  public void add(String first, List<String> rest) {
    List<String> cells = new ArrayList<>(List.of(first));
    cells.addAll(rest);
    add(cells);
  }

  /** The text without the control characters that a terminal would obey. */
  public static String printable(String text) {
    return CONTROL.matcher(text).replaceAll(" ");
  }

  /** Each line's cells, aligned to the right. */
  List<List<String>> padded() {
    int[] widths = new int[lines.get(0).size()];
    for (List<String> line : lines) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], width(line.get(column)));
      }
    }
    List<List<String>> padded = new ArrayList<>();
    for (List<String> line : lines) {
      List<String> cells = new ArrayList<>();
      for (int column = 0; column < widths.length; column++) {
        cells.add(" ".repeat(widths[column] - width(line.get(column))) + line.get(column));
      }
      padded.add(cells);
    }
    return padded;
  }

  /** A terminal gives an ideograph two columns. */
  private static int width(String cell) {
    return cell.codePoints().map(c -> Character.isIdeographic(c) ? 2 : 1).sum();
  }

  /** As {@link #toString}, for a grid whose last column is words or bars. */
  public String withLastColumnLeft() {
    StringBuilder text = new StringBuilder();
    for (List<String> line : padded()) {
      int last = line.size() - 1;
      line.set(last, line.get(last).strip());
      text.append(String.join("  ", line).stripTrailing()).append('\n');
    }
    return text.toString();
  }

  /** The grid as plain text. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    padded().forEach(line -> text.append(String.join("  ", line)).append('\n'));
    return text.toString();
  }
}
