package perceptron.io.internal.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import perceptron.core.DataStream;
import perceptron.core.Dataset;
import perceptron.core.Input;
import perceptron.core.InvalidInputException;
import perceptron.core.Schema;
import perceptron.core.internal.data.Labels;
import perceptron.core.internal.util.LazyList;
import perceptron.io.internal.ExpectedSchema;
import perceptron.io.internal.ReadOptions;
import perceptron.io.internal.Room;
import perceptron.io.internal.Source;
import perceptron.io.internal.schema.ColumnLayout;
import perceptron.io.internal.schema.ReadPlan;
import perceptron.io.internal.schema.ValueScan;
import perceptron.io.internal.table.DataTable;
import perceptron.io.internal.table.TableHeader;

/**
 * Reads a file as rows. Passes over it come in this order, each only if it is needed: a {@link
 * ValueScan} of its categories and words, a count of its rows, and then {@link RowEncoder}s.
 */
public final class DatasetReader {
  final ReadPlan plan;

  /** Whether the schema is the file's own, and so still lacks its fills. */
  final boolean training;

  final Schema schema;
  private DataTable.@Nullable TableSize size;
  private boolean reported;

  DatasetReader(
      ReadPlan plan, boolean training, Schema schema, DataTable.@Nullable TableSize size) {
    this.plan = plan;
    this.training = training;
    this.schema = schema;
    this.size = size;
  }

  /** Reads a file into memory, to train on. */
  public static Dataset readDataset(Source source, ReadOptions options) {
    return translateOutOfMemory(
        source, () -> new DatasetCollector(forTraining(source, options, true)).toDataset());
  }

  /** The same for a later file. */
  public static Dataset readDataset(Source source, ReadOptions options, ExpectedSchema target) {
    return translateOutOfMemory(
        source, () -> new DatasetCollector(forModel(source, options, target)).toDataset());
  }

  /** The same, with the categories, words and indices that the target lacks. */
  public static Dataset readExtended(Source source, ReadOptions options, ExpectedSchema target) {
    Supplier<DatasetReader> extended =
        () -> SchemaExtender.extendReader(forModel(source, options, target), source, target);
    return translateOutOfMemory(
        source, () -> new DatasetCollector(extended.get()).toDataset().extending(target.schema()));
  }

  public static DataStream openStream(Source source, ReadOptions options) {
    return FileDataStream.forTraining(forTraining(source, options, false));
  }

  public static DataStream openStream(Source source, ReadOptions options, ExpectedSchema target) {
    DatasetReader reading = forModel(source, options, target);
    return new ExtensibleStream(
        FileDataStream.forModel(reading, target.classes()),
        () ->
            FileDataStream.forModel(
                SchemaExtender.extendReader(reading, source, target), target.classes()));
  }

  /**
   * Memory is checked in advance, but other data may be in memory too, or the heap may be
   * fragmented.
   */
  private static Dataset translateOutOfMemory(Source source, Supplier<Dataset> job) {
    try {
      return job.get();
    } catch (OutOfMemoryError outOfMemory) {
      throw Room.createTooLargeError(source.name());
    }
  }

  static DatasetReader forModel(Source source, ReadOptions options, ExpectedSchema target) {
    return new DatasetReader(
        ReadPlan.forModel(source, options, target), false, target.schema(), null);
  }

  private static DatasetReader forTraining(Source source, ReadOptions options, boolean inMemory) {
    ReadPlan plan = ReadPlan.forTraining(source, options);
    TableHeader tableHeader = plan.tableHeader();
    ColumnLayout layout = plan.layout();
    ValueScan valueScan =
        plan.isAllNumbers() && (options.classes.isEmpty() || !(inMemory || source.repeats()))
            ? null
            : ValueScan.forTraining(plan, inMemory ? size -> checkMemory(plan, size) : size -> {});
    DataTable.TableSize size = valueScan == null ? null : valueScan.size();
    boolean indexed = tableHeader.style == TableHeader.CellSyntax.INDEXED;
    if (indexed && options.columns().isEmpty()) {
      return new DatasetReader(plan, true, toIndexedSchema(tableHeader), size);
    }
    List<Input> inputs = new ArrayList<>();
    for (int input = 0; input < plan.kinds().size(); input++) {
      inputs.add(
          plan.kinds().get(input) == TableHeader.ColumnKind.NUMBERS
              ? new Input.Numeric(
                  layout.getColumnName(layout.inputs()[input]),
                  indexed ? OptionalDouble.empty() : OptionalDouble.of(0))
              : Objects.requireNonNull(valueScan).createInput(input));
    }
    List<String> columns = new LazyList<>(tableHeader.width(), layout::getColumnName);
    Schema schema =
        tableHeader.runWithFileContext(
            () ->
                new Schema(
                    columns, inputs, layout.getColumnName(layout.label()), tableHeader.named));
    return new DatasetReader(plan, true, schema, size);
  }

  static Schema toIndexedSchema(TableHeader tableHeader) {
    return Schema.indexed(
        TableHeader.getIndexBase(tableHeader.names, tableHeader.named), tableHeader.width() - 1);
  }

  /** Upper bounds on the row and stored value counts. Fails as soon as they exceed the heap. */
  DataTable.TableSize size() {
    if (size == null) {
      boolean allRows = plan.options().classes.isEmpty();
      if (allRows && plan.table().knownSize().isPresent()) {
        size = plan.table().knownSize().get();
      } else if (allRows && !plan.isSparse()) {
        long featureCount = plan.kinds().size();
        long rows =
            plan.table()
                .countMaxRows(
                    count ->
                        checkMemory(plan, new DataTable.TableSize(count, count * featureCount)));
        size = new DataTable.TableSize(rows, rows * featureCount);
      } else {
        size = ValueScan.countValues(plan, schema, counted -> checkMemory(plan, counted));
      }
    }
    return size;
  }

  /** Uses a lower bound that holds for both dense and sparse storage. */
  private static void checkMemory(ReadPlan plan, DataTable.TableSize size) {
    Room.requireMemoryForRows(
        plan.tableHeader().fileName, size.rows(), size.cells(), Room.denseBytes(size.cells(), 1));
  }

  /** Accepts a batch and its row offset, and returns whether to continue. */
  interface BatchConsumer {
    boolean acceptBatch(RowEncoder batch, long rowOffset);
  }

  /**
   * One pass, which emits each batch that has a row or an empty record.
   *
   * @return whether it came to the end
   */
  boolean encodeBatches(Schema targetSchema, boolean last, BatchConsumer consumer) {
    EncodingPass pass = new EncodingPass(consumer);
    plan.table().scan(last, new RowEncoder.RowEncoderFactory(plan, targetSchema), pass);
    if (pass.stopped) {
      return false;
    }
    String fileName = plan.tableHeader().fileName;
    if (pass.keptRowCount == 0) {
      throw new InvalidInputException(
          "%s has no row of the classes %s."
              .formatted(fileName, Labels.formatList(plan.options().classes)));
    }
    if (!training && !reported) {
      pass.warnings.report(fileName, plan.options().notes);
      reported = true;
    }
    return true;
  }

  private static final class EncodingPass implements Predicate<RowEncoder> {
    final ReadWarnings warnings = new ReadWarnings();
    private final BatchConsumer consumer;
    private long readRowCount;
    long keptRowCount;
    boolean stopped;

    EncodingPass(BatchConsumer consumer) {
      this.consumer = consumer;
    }

    @Override
    public boolean test(RowEncoder batch) {
      batch.finish();
      warnings.add(batch.warnings);
      warnings.filledValues += batch.missingValues.cells().cardinality();
      stopped =
          (batch.size() > 0 || !batch.emptyRecords.isEmpty())
              && !consumer.acceptBatch(batch, readRowCount);
      readRowCount += batch.readRowCount();
      keptRowCount += batch.size();
      return !stopped;
    }
  }
}
