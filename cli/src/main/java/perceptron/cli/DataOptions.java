package perceptron.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.io.DataFile;
import perceptron.io.DecimalMark;
import perceptron.io.internal.Source;
import perceptron.report.internal.CommandText;
import picocli.CommandLine.Option;

/** The options that say which rows and columns of a file to use. */
final class DataOptions {
  static final String DATA_HELP =
      "A CSV or other text table, or an xlsx, LIBSVM, ARFF or IDX file, gzipped or not; - for standard input; or"
          + " sample:iris, sample:sonar, sample:book, sample:and, sample:xor.";
  static final String HEADING = "%nData (a COL is a name, or a number from 1):%n";

  private static final String SAMPLE = "sample:";

  @Option(
      names = "--label",
      paramLabel = "COL",
      description = "The column with the class. Default: the last.")
  private @Nullable String label;

  @Option(
      names = "--features",
      paramLabel = "COL",
      split = ",",
      description = "Use only these columns.")
  private List<String> features = new ArrayList<>();

  @Option(
      names = "--ignore",
      paramLabel = "COL",
      split = ",",
      description = "Leave these columns out.")
  private List<String> ignored = new ArrayList<>();

  @Option(
      names = "--text",
      paramLabel = "COL",
      split = ",",
      description = "Learn from the words in these columns.")
  private List<String> texts = new ArrayList<>();

  @Option(
      names = "--categories",
      paramLabel = "COL",
      split = ",",
      description = "One-hot encode these columns, whatever they hold.")
  private List<String> categories = new ArrayList<>();

  @Option(
      names = "--classes",
      paramLabel = "LABEL",
      split = ",",
      description = "Keep only the rows of these classes.")
  private List<String> classes = new ArrayList<>();

  @Option(
      names = "--positive",
      paramLabel = "LABEL",
      description = "The positive class. Default: the larger label.")
  private @Nullable String positive;

  @Option(
      names = "--header",
      negatable = true,
      description = "Whether the table has a header. Default: as its first lines show.")
  private @Nullable Boolean header;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "Such as GBK or windows-1252. Default: UTF-8.")
  private @Nullable String encoding;

  @Option(
      names = "--decimal",
      paramLabel = "MARK",
      description = "point or comma, for numbers such as 1,234.")
  private @Nullable DecimalMark decimal;

  @Option(
      names = "--sheet",
      paramLabel = "NAME",
      description = "The sheet of a workbook. Default: the first.")
  private @Nullable String sheet;

  @Option(
      names = "--labels",
      paramLabel = "FILE",
      description = "The labels of an IDX file, such as MNIST's.")
  @Nullable Path labels;

  /** The file that a DATA argument names, if it names one. */
  static Optional<Path> pathOf(String data) {
    return data.equals("-") || data.startsWith(SAMPLE)
        ? Optional.empty()
        : Optional.of(Path.of(data));
  }

  DataFile open(String data, Terminal terminal, Progress progress) {
    return open(data, labels, terminal, progress);
  }

  /** With another labels file, or none. */
  DataFile open(String data, @Nullable Path labelsFile, Terminal terminal, Progress progress) {
    DataFile file =
        pathOf(data)
            .map(DataFile::at)
            .orElseGet(
                () ->
                    data.equals("-")
                        ? DataFile.from(terminal.in(), "standard input")
                        : DataFile.sample(data.substring(SAMPLE.length())))
            .withFeatures(stripped(features))
            .withIgnored(stripped(ignored))
            .withText(stripped(texts))
            .withCategories(stripped(categories))
            .withClasses(stripped(classes))
            .withNotes(progress::note)
            .withProgress(progress::showReading);
    file = label == null ? file : file.withLabel(label);
    file = positive == null ? file : file.withPositive(positive);
    file = encoding == null ? file : file.withEncoding(Source.charsetNamed(encoding));
    file = decimal == null ? file : file.withDecimalMark(decimal);
    file = sheet == null ? file : file.withSheet(sheet);
    file = labelsFile == null ? file : file.withLabels(labelsFile);
    return header == null ? file : file.withHeader(header);
  }

  /** Adds the options that were given, for a later command on the same rows. */
  void addTo(CommandText command) {
    command.option("--label", label).option("--features", features).option("--ignore", ignored);
    command.option("--text", texts).option("--categories", categories);
    command
        .option("--encoding", encoding)
        .option("--decimal", decimal)
        .option("--sheet", sheet)
        .option("--labels", labels);
    command.option("--classes", classes).option("--positive", positive);
    command.flag(Boolean.TRUE.equals(header) ? "--header" : "--no-header", header != null);
  }

  /** Says so if an option was given that a saved model has already settled. */
  void noteWhatTheModelSettles(Terminal terminal) {
    if (!Stream.of(features, ignored, texts, categories).allMatch(List::isEmpty)
        || positive != null) {
      terminal.note(
          "The model's own columns and classes are used, not --features, --ignore, --text, --categories or --positive.");
    }
  }

  private static String[] stripped(List<String> words) {
    return words.stream().map(String::strip).toArray(String[]::new);
  }
}
