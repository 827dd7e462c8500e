package perceptron.io.internal.reading;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.DataStream;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Rows;
import perceptron.core.Schema;
import perceptron.core.internal.data.ColumnStatistics;
import perceptron.io.internal.schema.ReadPlan;

/** A file as a {@link DataStream}. A first pass finds its classes and fills, and keeps no rows. */
final class FileDataStream implements DataStream {
  /** A file of up to this many values is kept, and a pipe is judged by this many. */
  private static final long MAX_CACHED_VALUES = 1_000_000;

  private final DatasetReader datasetReader;
  private final Schema schema;
  private final List<String> classes;

  /** Null unless the first pass stopped before the end. */
  private final @Nullable PipeMonitor monitor;

  /** All the rows, if they are few. */
  private final @Nullable Dataset cachedDataset;

  private FileDataStream(
      DatasetReader datasetReader,
      Schema schema,
      List<String> classes,
      @Nullable Dataset cachedDataset,
      @Nullable PipeMonitor monitor) {
    this.datasetReader = datasetReader;
    this.schema = schema;
    this.classes = List.copyOf(classes);
    this.monitor = monitor;
    this.cachedDataset = cachedDataset;
  }

  /** With no first pass, since the model knows its classes and fills. */
  static FileDataStream forModel(DatasetReader datasetReader, List<String> classes) {
    return new FileDataStream(datasetReader, datasetReader.schema, classes, null, null);
  }

  static FileDataStream forTraining(DatasetReader datasetReader) {
    StatisticsPass pass = new StatisticsPass(datasetReader);
    boolean reachedEnd = datasetReader.encodeBatches(datasetReader.schema, false, pass);
    if (pass.valueCount <= MAX_CACHED_VALUES) {
      Dataset all = new DatasetCollector(datasetReader).toDataset();
      return new FileDataStream(datasetReader, all.schema(), all.classes(), all, null);
    }
    List<String> chosen = datasetReader.plan.options().classes;
    List<String> classes =
        reachedEnd || chosen.isEmpty()
            ? pass.classes.finish()
            : ClassCollector.withPositive(
                datasetReader.plan,
                datasetReader.plan.toClasses(
                    Stream.concat(pass.classes.getSpellings().stream(), chosen.stream()).toList()));
    PipeMonitor monitor =
        reachedEnd ? null : new PipeMonitor(datasetReader.plan, pass.classes, classes);
    return new FileDataStream(datasetReader, pass.statistics.buildSchema(), classes, null, monitor);
  }

  private static final class StatisticsPass implements DatasetReader.BatchConsumer {
    final ColumnStatistics statistics;
    final ClassCollector classes;
    long valueCount;
    private final ReadPlan plan;

    /** Whether the features and fills may yet depend on rows to come. */
    private boolean requiresFullPass;

    StatisticsPass(DatasetReader datasetReader) {
      this.plan = datasetReader.plan;
      this.statistics = new ColumnStatistics(datasetReader.schema);
      this.classes = new ClassCollector(plan, true);
      this.requiresFullPass = plan.table().isRepeatable() || plan.isSparse();
    }

    @Override
    public boolean acceptBatch(RowEncoder batch, long rowOffset) {
      Rows rows = batch.rows();
      statistics.add(rows, batch.missingValues);
      classes.addBatch(batch);
      valueCount += rows.size() + rows.stored();
      requiresFullPass |= !batch.missingValues.cells().isEmpty();
      return requiresFullPass
          || valueCount <= MAX_CACHED_VALUES
          || Math.max(plan.options().classes.size(), plan.toClasses(classes.getSpellings()).size())
              < 2;
    }
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public List<String> classes() {
    return classes;
  }

  @Override
  public boolean repeats() {
    return datasetReader.plan.table().isRepeatable();
  }

  @Override
  public void read(Predicate<Dataset> reader) {
    if (cachedDataset != null) {
      var unused = emitBatch(cachedDataset, reader);
      return;
    }
    Thread thread = Thread.currentThread();
    try {
      datasetReader.encodeBatches(
          schema,
          true,
          (batch, rowOffset) -> {
            if (monitor != null) {
              monitor.checkBatch(batch, rowOffset);
            }
            return emitBatch(batch.toDataset(rowOffset), reader) && !thread.isInterrupted();
          });
    } catch (InvalidInputException failure) {
      // Ctrl-C also ends the program that feeds a pipe, perhaps within a line.
      if (!thread.isInterrupted()) {
        throw failure;
      }
    }
  }

  private boolean emitBatch(Dataset batch, Predicate<Dataset> reader) {
    return datasetReader.plan.tableHeader().runWithFileContext(() -> reader.test(batch));
  }
}
