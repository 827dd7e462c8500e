package perceptron.bench.jobs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Trainer;
import perceptron.dual.AutoTrainer;
import perceptron.io.ModelFile;
import perceptron.report.internal.CommandText;

/**
 * One feature, as a Java caller, the command and scikit-learn would each run it.
 *
 * @param options of the training that it does, or that made the model it uses
 * @param command the words after {@code perceptron}; empty if it is for Java alone
 * @param peer the action and the estimator for {@code jobs.py}; empty if scikit-learn has none
 */
public record Job(
    String name,
    Format format,
    UnaryOperator<Size> sizing,
    Options options,
    Function<Input, Supplier<Object>> call,
    Function<Input, List<String>> command,
    List<String> peer) {

  /** Under this many rows, no job is slow. */
  private static final int FEW_ROWS = 1_000;

  /** A job's file, and what is made from it before the timing starts. */
  public record Input(Job job, Path file) {
    Dataset read() {
      return job.format.open(file).read();
    }

    Trainer trainer() {
      return new AutoTrainer(job.options);
    }

    Model model() {
      return trainer().fit(read()).model();
    }

    Path savedModel() {
      Path saved = beside("model.json");
      ModelFile.write(model(), saved);
      return saved;
    }

    Path beside(String name) {
      return file.resolveSibling(name);
    }

    /** The command that trains on it, with any more words. */
    List<String> train(String... more) {
      List<String> words =
          new ArrayList<>(new CommandText("train", file.toString()).training(job.options).words());
      words.addAll(job.format.options(file));
      words.addAll(List.of(more));
      return words;
    }

    /** The call to time. */
    public Supplier<Object> prepareCall() {
      return job.call.apply(this);
    }

    public List<String> prepareCommand() {
      return job.command.apply(this);
    }
  }

  static Job of(String name, Options options, Function<Input, Supplier<Object>> call) {
    return new Job(name, Format.CSV, size -> size, options, call, input -> List.of(), List.of());
  }

  /** Writes its file, unless the folder has it already. */
  public Input input(Path folder, Size size, long seed) {
    return new Input(this, format.in(folder, sizing.apply(size), seed));
  }

  Job on(Format other) {
    return new Job(name, other, sizing, options, call, command, peer);
  }

  /** For a job that takes more than linear time, or much time for each row. */
  Job onATenthOfTheRows() {
    return sized(size -> size.rows() > FEW_ROWS ? size.times(0.1, 1, 1) : size);
  }

  Job onFiveTimesTheClasses() {
    return sized(size -> size.times(1, 1, 5));
  }

  Job onTwoFeatures() {
    return sized(size -> new Size(size.rows(), 2, size.classes()));
  }

  private Job sized(UnaryOperator<Size> change) {
    return new Job(
        name, format, size -> change.apply(sizing.apply(size)), options, call, command, peer);
  }

  Job asCommand(Function<Input, List<String>> words) {
    return new Job(name, format, sizing, options, call, words, peer);
  }

  Job against(String action, String estimator) {
    return new Job(name, format, sizing, options, call, command, List.of(action, estimator));
  }
}
