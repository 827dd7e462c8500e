package perceptron.io;

import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import perceptron.core.DataStream;
import perceptron.core.Dataset;
import perceptron.core.Input;
import perceptron.core.InvalidInputException;
import perceptron.core.Model;
import perceptron.core.PrimalTrainer;
import perceptron.core.Schema;
import perceptron.core.internal.data.Labels;
import perceptron.core.internal.data.Tokens;
import perceptron.io.internal.ExpectedSchema;
import perceptron.io.internal.ReadOptions;
import perceptron.io.internal.Source;
import perceptron.io.internal.reading.DatasetReader;
import perceptron.io.internal.reading.RecordScorer;

/**
 * A file of examples: delimited text, xlsx, LIBSVM, ARFF or IDX, with or without gzip. Its content
 * shows which. Immutable: each {@code with} method returns a changed copy.
 *
 * <p>A column is given by its name, in any letter case, or by its number from 1. Categories are
 * one-hot encoded, and missing values are filled in: see {@link Input}. Where a file could be read
 * in two ways, or not at all, reading throws {@link InvalidInputException}, which names the line,
 * the column and the remedy.
 */
public final class DataFile {
  private static final List<String> SAMPLES = List.of("and", "book", "iris", "sonar", "xor");
  private static final ReadOptions DEFAULT_OPTIONS =
      new ReadOptions().with(options -> options.notes = DataFile::logNote);

  private final Source source;
  private final ReadOptions options;

  private DataFile(Source source, ReadOptions options) {
    this.source = source;
    this.options = options;
  }

  private static void logNote(String note) {
    System.getLogger(DataFile.class.getName()).log(System.Logger.Level.WARNING, note);
  }

  public static DataFile at(Path path) {
    return new DataFile(Source.of(path), DEFAULT_OPTIONS);
  }

  /**
   * A stream, which can be read once. Reading it to its end closes it. The name is for messages.
   */
  public static DataFile from(InputStream stream, String name) {
    return new DataFile(Source.once(name, () -> stream), DEFAULT_OPTIONS);
  }

  /** A bundled data set: and, book, iris, sonar or xor. */
  public static DataFile sample(String name) {
    if (!SAMPLES.contains(name)) {
      throw new InvalidInputException(
          "There is no sample \"%s\". The samples are %s."
              .formatted(name, String.join(", ", SAMPLES)));
    }
    return new DataFile(
        Source.repeating(
            "sample:" + name, () -> DataFile.class.getResourceAsStream("samples/" + name + ".csv")),
        DEFAULT_OPTIONS);
  }

  /** The name that messages give this file. */
  public String name() {
    return source.name();
  }

  private DataFile with(Consumer<ReadOptions> change) {
    return new DataFile(source, options.with(change));
  }

  /**
   * The column that holds the class. By default it is the last that is not text, weights or an id.
   */
  public DataFile withLabel(String column) {
    return with(next -> next.label = column);
  }

  /** The features, in this order. By default they are all columns but the label and any ids. */
  public DataFile withFeatures(String... columns) {
    return with(next -> next.features = List.of(columns));
  }

  /** Columns to leave out of the features. */
  public DataFile withIgnored(String... columns) {
    return with(next -> next.ignored = List.of(columns));
  }

  /** Columns of free text, whose words become features. */
  public DataFile withText(String... columns) {
    return with(next -> next.texts = List.of(columns));
  }

  /** Columns that hold categories, whatever their values look like. */
  public DataFile withCategories(String... columns) {
    return with(next -> next.categories = List.of(columns));
  }

  /** The column that holds each row's {@link Dataset#rowWeight}. */
  public DataFile withRowWeights(String column) {
    return with(next -> next.weights = column);
  }

  /** Keeps only the rows with these labels. A file to train on must have rows of each. */
  public DataFile withClasses(String... labels) {
    List<String> chosen =
        Stream.of(labels).map(Labels::requireValid).map(Tokens::composeUnicode).toList();
    return with(next -> next.classes = chosen);
  }

  /** Which of two classes is the positive one. By default it is the larger label. */
  public DataFile withPositive(String label) {
    return with(next -> next.positive = Tokens.composeUnicode(Labels.requireValid(label)));
  }

  /** Whether the table has a header. By default its first lines show that. */
  public DataFile withHeader(boolean present) {
    return with(next -> next.header = present);
  }

  /** Says how to read a number such as 1,234. By default the other numbers must show that. */
  public DataFile withDecimalMark(DecimalMark mark) {
    return with(next -> next.decimal = mark);
  }

  /** The encoding of text without a byte-order mark. By default it is UTF-8. */
  public DataFile withEncoding(Charset encoding) {
    return new DataFile(source.withEncoding(encoding), options);
  }

  /** The sheet of a workbook. By default it is the first visible one that holds a table. */
  public DataFile withSheet(String name) {
    return with(next -> next.sheet = name);
  }

  /** The file that holds the labels of an IDX file. */
  public DataFile withLabels(Path file) {
    return with(next -> next.labels = Source.of(file));
  }

  /**
   * The maximum number of threads to read with. By default it is all cores. The rows do not depend
   * on it.
   */
  public DataFile withThreads(int threads) {
    if (threads < 1) {
      throw new InvalidInputException("Reading needs at least 1 thread, not " + threads + ".");
    }
    return with(next -> next.threads = threads);
  }

  /**
   * Notifies the listener of what was skipped or imputed, one sentence per call. By default each is
   * a warning to this class's {@link System.Logger}.
   */
  public DataFile withNotes(Consumer<String> listener) {
    return with(next -> next.notes = listener);
  }

  /**
   * Reports the fraction of the file that each pass has read, from 0 to 1, where its size is known.
   */
  public DataFile withProgress(DoubleConsumer listener) {
    return new DataFile(source.withProgress(listener), options);
  }

  /** Reads rows to train on. */
  public Dataset read() {
    return DatasetReader.readDataset(source, options);
  }

  /**
   * Reads labelled rows with the features of a model's schema. Columns are matched by name, or by
   * position where this file or the model's had no header. A category, word or index that the
   * schema lacks is left out.
   */
  public Dataset readFor(Schema schema) {
    return DatasetReader.readDataset(source, options, new ExpectedSchema(schema, List.of(), true));
  }

  /** As {@link #readFor}, but keeps new categories, words and indices for resuming to learn. */
  public Dataset readToResume(Model model) {
    return DatasetReader.readExtended(
        source, options, new ExpectedSchema(model.schema(), model.classes(), true));
  }

  /**
   * The rows of {@link #read}, for {@link PrimalTrainer#fit(DataStream)}, in constant memory. This
   * makes a first pass, to find the classes, features and fills. A pipe that holds only numbers is
   * judged by its first million.
   */
  public DataStream stream() {
    return DatasetReader.openStream(source, options);
  }

  /**
   * The rows of {@link #readFor} to evaluate a model on, or of {@link #readToResume} to resume it
   * on, in constant memory.
   */
  public DataStream streamFor(Model model) {
    return DatasetReader.openStream(
        source, options, new ExpectedSchema(model.schema(), model.classes(), true));
  }

  /**
   * Emits the {@link Model#scores(Row) scores} of each row, in order and in constant memory. The
   * label column may be absent, unless classes were chosen. An empty record, such as a line of
   * commas, is scored as a row of missing values, so that later scores keep their positions.
   */
  public void score(Model model, Consumer<double[]> consumer) {
    RecordScorer.scoreRecords(source, options, model, consumer, null);
  }

  /** The same, but calls onEmptyRecord in place of the consumer for each empty record. */
  public void score(Model model, Consumer<double[]> consumer, Runnable onEmptyRecord) {
    RecordScorer.scoreRecords(source, options, model, consumer, onEmptyRecord);
  }
}
