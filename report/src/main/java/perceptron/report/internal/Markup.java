package perceptron.report.internal;

import java.util.List;
import java.util.stream.Collectors;
import perceptron.report.TableFormat;

/** Writes the parts of a table in one format. Users' names stay text in each. */
public interface Markup {
  static Markup of(TableFormat format) {
    return switch (format) {
      case TEXT -> Grid::toString;
      case MARKDOWN -> new Markdown();
      case LATEX -> new Latex();
    };
  }

  String table(Grid grid);

  /** The title for the weight of this feature. */
  default String weight(String feature) {
    return "w(" + feature + ")";
  }

  default String alpha(String row) {
    return "α(" + row + ")";
  }

  default String number(String number) {
    return number;
  }

  default List<String> numbers(List<String> numbers) {
    return numbers.stream().map(this::number).toList();
  }

  final class Markdown implements Markup {
    @Override
    public String weight(String feature) {
      // An underscore inside a word is already plain text.
      return Markup.super.weight(
          feature.replaceAll("[\\p{Punct}&&[^_]]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})", "\\\\$0"));
    }

    @Override
    public String table(Grid grid) {
      List<List<String>> lines = grid.padded();
      lines.add(
          1,
          lines.get(0).stream()
              .map(title -> "-".repeat(Math.max(1, title.length() - 1)) + ":")
              .toList());
      return lines.stream()
          .map(line -> "| " + String.join(" | ", line) + " |\n")
          .collect(Collectors.joining());
    }
  }

  final class Latex implements Markup {
    @Override
    public String weight(String feature) {
      return "$w$("
          + feature.codePoints().mapToObj(Latex::escape).collect(Collectors.joining())
          + ")";
    }

    private static String escape(int c) {
      return switch (c) {
        case '&', '%', '$', '#', '_', '{', '}' -> "\\" + Character.toString(c);
        case '\\' -> "\\textbackslash{}";
        case '~' -> "\\textasciitilde{}";
        case '^' -> "\\textasciicircum{}";
        case '<' -> "\\textless{}";
        case '>' -> "\\textgreater{}";
        case '|' -> "\\textbar{}";
        default -> Character.toString(c);
      };
    }

    @Override
    public String alpha(String row) {
      return "$\\alpha_{\\mathrm{" + row + "}}$";
    }

    @Override
    public String number(String number) {
      return number.isEmpty()
          ? ""
          : "$" + number.replaceFirst("E\\+?(.*)", "\\\\cdot 10^{$1}") + "$";
    }

    @Override
    public String table(Grid grid) {
      List<List<String>> lines = grid.padded();
      StringBuilder text =
          new StringBuilder("\\begin{tabular}{" + "r".repeat(lines.get(0).size()) + "}\n\\hline\n");
      for (int i = 0; i < lines.size(); i++) {
        text.append(String.join(" & ", lines.get(i)))
            .append(i == 0 ? " \\\\\n\\hline\n" : " \\\\\n");
      }
      return text.append("\\hline\n\\end{tabular}\\medskip\n").toString();
    }
  }
}
