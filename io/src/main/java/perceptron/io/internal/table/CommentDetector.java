package perceptron.io.internal.table;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Distinguishes comment lines from rows that begin with #, as an id, a hashtag, a colour or #DIV/0!
 * does.
 */
public interface CommentDetector {
  CommentDetector NONE = line -> false;

  /** For a line that has a {@link ParsedLine#commentCandidate}. */
  boolean isComment(ParsedLine line);

  /** Whether # stands alone, or before a space or another #. */
  static boolean isPlain(String line) {
    return line.equals("#")
        || line.startsWith("# ")
        || (line.startsWith("##") && !line.matches("#{3,}[,;\t].*"));
  }

  static boolean isPlain(ParsedLine line) {
    return line.commentCandidate != null && isPlain(line.commentCandidate);
  }

  /** In a table of this width, a line is a row if its first cell could be in the first column. */
  static CommentDetector forTable(
      int width, TableHeader.ColumnKind first, List<ParsedLine> sample) {
    Set<String> commentedOut =
        sample.stream().map(row -> "#" + row.text(0)).collect(Collectors.toSet());
    return line ->
        line.size() < width
            || line.getFilledWidth() > width
            || switch (first) {
              case NUMBERS -> !CellText.isSpreadsheetError(line.text(0));
              case CATEGORIES, DATES -> isPlain(line) || commentedOut.contains(line.text(0));
              case TEXT -> false;
            };
  }

  /**
   * Whether the numbers in the first column are distinct unsigned integers. Among those, #101 may
   * be an id, whereas among measurements it can only be a row that was commented out.
   */
  static boolean mayStartWithIds(List<ParsedLine> lines) {
    List<String> numbers =
        lines.stream().map(line -> line.text(0)).filter(CellText::isQuantity).toList();
    return numbers.stream().allMatch(number -> number.matches("\\d+"))
        && Set.copyOf(numbers).size() == numbers.size();
  }

  /** The first lines of a file without their comments. A header may begin with # too. */
  static List<ParsedLine> removeComments(List<ParsedLine> sample) {
    List<ParsedLine> others =
        sample.stream().filter(line -> line.commentCandidate == null).toList();
    if (others.isEmpty() || others.size() == sample.size()) {
      return sample;
    }
    ParsedLine first = others.get(0);
    ParsedLine last = others.get(others.size() - 1);
    int width =
        others.stream()
            .skip(others.size() / 2)
            .mapToInt(ParsedLine::getFilledWidth)
            .max()
            .orElseThrow();
    boolean measurements = CellText.isQuantity(last.text(0)) && !mayStartWithIds(others);
    CommentDetector rule =
        forTable(
            width,
            measurements ? TableHeader.ColumnKind.NUMBERS : TableHeader.ColumnKind.CATEGORIES,
            others);
    Predicate<ParsedLine> couldBeHeader =
        line -> line.size() >= width && line.cells().stream().noneMatch(CellText::isQuantity);
    return sample.stream()
        .filter(
            line ->
                line.commentCandidate == null
                    || !rule.isComment(line)
                    || (line.number() < first.number()
                        && couldBeHeader.test(line)
                        && !couldBeHeader.test(first)))
        .toList();
  }
}
