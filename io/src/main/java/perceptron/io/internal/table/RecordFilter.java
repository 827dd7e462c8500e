package perceptron.io.internal.table;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import perceptron.io.internal.ExpectedSchema;

/**
 * Filters a table's comments and empty lines before the jobs read its rows. To predict, it lets
 * empty records through, since dropping one would shift the later predictions.
 */
public final class RecordFilter {
  private static final int NO_EMPTY_RECORDS = Integer.MAX_VALUE;

  private final String fileName;
  private final CommentDetector comments;
  private final Consumer<String> notes;

  /** An empty line is a record if it has at least this many cells. */
  private final int minEmptyRecordSize;

  private boolean noted;

  public RecordFilter(
      String fileName, CommentDetector comments, int minEmptyRecordSize, Consumer<String> notes) {
    this.minEmptyRecordSize = minEmptyRecordSize;
    this.fileName = fileName;
    this.comments = comments;
    this.notes = notes;
  }

  /** For a format that skips its own comments, and yields an empty line only as a record. */
  static RecordFilter acceptAll(String fileName) {
    return new RecordFilter(fileName, CommentDetector.NONE, 0, note -> {});
  }

  /** For text: an empty record has separators, or is a blank line of a one-column table. */
  public static int getMinEmptyRecordSize(
      TextBlock head, int width, @Nullable ExpectedSchema target) {
    if (target == null || target.labelled()) {
      return NO_EMPTY_RECORDS;
    }
    // Python's csv module can end each line with CR CR LF on Windows.
    return width == 1 && !head.text().contains("\r\r\n") ? 0 : 2;
  }

  /** Filters the lines of one block, on any thread. */
  final class FilteredJob<J extends Consumer<ParsedLine>> implements Consumer<ParsedLine> {
    private final J job;

    /** The first skipped line that resembles a row, or 0. */
    private long firstCommentedRow;

    FilteredJob(J job) {
      this.job = job;
    }

    @Override
    public void accept(ParsedLine line) {
      if (line.commentCandidate != null && comments.isComment(line)) {
        if (firstCommentedRow == 0 && line.size() > 1 && !CommentDetector.isPlain(line)) {
          firstCommentedRow = line.number;
        }
      } else if (!line.empty || line.size() >= minEmptyRecordSize) {
        job.accept(line);
      }
    }

    /** Returns the job. Must be called in file order, on one thread. */
    J finish() {
      if (firstCommentedRow > 0 && !noted) {
        noted = true;
        notes.accept(
            "%s, line %s begins with # and is skipped as a comment, as are later lines like it. If it is a row, quote its first cell."
                .formatted(fileName, firstCommentedRow));
      }
      return job;
    }
  }
}
