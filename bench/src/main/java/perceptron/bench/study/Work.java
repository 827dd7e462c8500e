package perceptron.bench.study;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What one side says that it did. Reading alone has no epochs. */
record Work(long rows, long features, long epochs) {
  /**
   * Reads the summary of {@code train}, whose words the peers' scripts use too. Where {@code train}
   * falls back on a second learner, the epochs are those of the first.
   */
  static Work ofTraining(String printed) throws IOException {
    return new Work(
        count(printed, ", ([\\d,]+) rows, [\\d,]+ feature"),
        count(printed, ", [\\d,]+ rows, ([\\d,]+) feature"),
        count(printed, " in ([\\d,]+) epoch"));
  }

  private static long count(String printed, String pattern) throws IOException {
    String unwrapped = printed.replaceAll("\\s+", " ");
    Matcher found = Pattern.compile(pattern).matcher(unwrapped);
    if (!found.find()) {
      throw new IOException("Cannot tell the rows, features and epochs from this:\n" + printed);
    }
    return Long.parseLong(found.group(1).replace(",", ""));
  }

  void requireSameAs(Work peer) throws IOException {
    if (!equals(peer)) {
      throw new IOException(
          "The two did not do the same work. Ours was %s, and the peer's %s."
              .formatted(this, peer));
    }
  }

  @Override
  public String toString() {
    return "%s rows of %s features for %s epochs".formatted(rows, features, epochs);
  }
}
