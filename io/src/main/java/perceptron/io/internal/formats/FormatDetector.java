package perceptron.io.internal.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import perceptron.core.InvalidInputException;
import perceptron.io.internal.ExpectedSchema;
import perceptron.io.internal.ReadOptions;
import perceptron.io.internal.Room;
import perceptron.io.internal.Source;
import perceptron.io.internal.arff.ArffParser;
import perceptron.io.internal.csv.CsvTableOpener;
import perceptron.io.internal.idx.IdxReader;
import perceptron.io.internal.libsvm.LibsvmParser;
import perceptron.io.internal.table.DataTable;
import perceptron.io.internal.table.TextBlock;
import perceptron.io.internal.table.TextBlockReader;
import perceptron.io.internal.xlsx.XlsxReader;

/** Detects a file's format from its first bytes and lines, whatever its name. */
public final class FormatDetector {
  /** Enough lines to include more than a title and a header. */
  private static final int MIN_HEAD_LINES = 60;

  /** How files begin that are not read, and what to do about each. */
  private static final Map<String, String> UNSUPPORTED_FORMATS =
      Map.of(
          "\u00D0\u00CF\u0011\u00E0", "an old or locked Excel workbook. Save it as xlsx or CSV",
          "BZh9", "packed with bzip2. Unpack it, or pipe it in from bzcat",
          "\u00FD7zX", "packed with xz. Unpack it, or pipe it in from xzcat",
          "(\u00B5/\u00FD", "packed with zstd. Unpack it, or pipe it in from zstdcat",
          "PAR1", "a Parquet file. Save it as CSV",
          "\u0093NUM", "a NumPy array. Save it as CSV");

  private static final Pattern MARKUP =
      Pattern.compile("(?i)<(!doctype|html|\\?xml).*|[\\[{]|\\[?\\{\\s*\"[^\"]*\"\\s*:.*");

  /** UTF-16 puts a NUL beside each letter. A few in a row may be a cell's padding. */
  private static final Pattern UTF_16 = Pattern.compile("(?s).?(\0.){3}");

  private FormatDetector() {}

  /** {@code target} is null for a training file. */
  public static DataTable openTable(
      Source source, ReadOptions options, @Nullable ExpectedSchema target) {
    return source.attempt(
        DataTable.ENCODING_REMEDY, () -> detectFormat(source.cacheIfSmall(), options, target));
  }

  private static DataTable detectFormat(
      Source source, ReadOptions options, @Nullable ExpectedSchema target) throws IOException {
    String magic;
    try (InputStream bytes = source.bytes(false)) {
      magic = new String(bytes.readNBytes(4), StandardCharsets.ISO_8859_1);
    }
    if (UNSUPPORTED_FORMATS.containsKey(magic)) {
      throw new InvalidInputException(
          source.name() + " is " + UNSUPPORTED_FORMATS.get(magic) + ".");
    }
    if (IdxReader.matchesFormat(magic)) {
      return IdxReader.open(source, options, target);
    }
    if (options.labels != null) {
      throw new InvalidInputException(
          source.name()
              + " is not an IDX file, so it takes no --labels. To name its label column, use --label.");
    }
    if (magic.equals("PK\u0003\u0004")) {
      return XlsxReader.open(source, options, target);
    }
    if (options.sheet != null && target == null) {
      throw new InvalidInputException(source.name() + " is no workbook, so it takes no --sheet.");
    }
    TextBlock head = readHead(source);
    List<String> lines =
        head.text()
            .lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty())
            .limit(2_000)
            .toList();
    if (ArffParser.matchesFormat(lines)) {
      return ArffParser.open(source, options);
    }
    if (LibsvmParser.matchesFormat(lines)) {
      return LibsvmParser.open(source, options, target);
    }
    if (!lines.isEmpty() && MARKUP.matcher(lines.get(0)).matches()) {
      throw new InvalidInputException(
          source.name()
              + " holds HTML, XML or JSON, and no table. Download the raw data, or save it as CSV.");
    }
    if (source.name().endsWith(".conllu")) {
      throw new InvalidInputException(
          source.name()
              + " holds tagged sentences, not rows. Train on it with the tagger in docs/structured.md.");
    }
    return CsvTableOpener.open(source, head, options, target);
  }

  private static TextBlock readHead(Source source) throws IOException {
    try (TextBlockReader blocks = TextBlockReader.openRaw(source)) {
      TextBlock head = blocks.readBlock();
      if (head == null) {
        throw DataTable.createNoRowsError(source.name());
      }
      while (!head.last()
          && head.maxRows() < MIN_HEAD_LINES
          && head.text().length() < 2 * Room.MAX_LINE_LENGTH) {
        head = head.concatenate(blocks.readBlock());
      }
      String start = head.text().substring(0, Math.min(1_000, head.text().length()));
      if (UTF_16.matcher(start).lookingAt()
          || start.chars().filter(FormatDetector::isBinary).count() > 20) {
        throw new InvalidInputException(
            source.name()
                + " is not text. If it is UTF-16 without a byte-order mark, say so with --encoding UTF-16LE.");
      }
      return head;
    }
  }

  private static boolean isBinary(int c) {
    return c > 0 && c < '\t';
  }
}
