package perceptron.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** A command line on a page, and the output that the page shows under it. */
record DocCommand(String line, String shown) {
  private static final Pattern PROMPT = Pattern.compile("(?m)^\\$ (.*)\\n((?:(?!\\$ ).*\\n)*+)");
  private static final Pattern SECONDS =
      Pattern.compile("(?m)(?<=, )[\\d.]+(?= s$)|(?<=%) +[\\d.]+(?= +(?:no|yes) )");

  /** Those of the {@code console} blocks, in order. */
  static List<DocCommand> withOutput(DocPage page) {
    return page.blocks("console").stream()
        .flatMap(block -> PROMPT.matcher(unwrapped(block)).results())
        .map(prompt -> new DocCommand(prompt.group(1), prompt.group(2)))
        .toList();
  }

  /** The lines of the {@code sh} blocks, less their comments. */
  static List<String> withoutOutput(DocPage page) {
    return page.blocks("sh").stream()
        .flatMap(block -> unwrapped(block).lines())
        .map(line -> line.replaceFirst("(^| +)#.*", ""))
        .toList();
  }

  private static String unwrapped(String block) {
    return block.replaceAll(" \\\\\\n *", " ");
  }

  /** A line of three dots stands for any lines, and a time in seconds for any other. */
  boolean shows(String output) {
    return timeless(output)
        .matches(
            timeless(shown)
                .lines()
                .map(
                    each -> each.equals("...") ? "(?s:.*?)(?m:^|\\z)" : Pattern.quote(each) + "\\R")
                .collect(joining()));
  }

  private static String timeless(String text) {
    return SECONDS.matcher(text).replaceAll("#");
  }
}
