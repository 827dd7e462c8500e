package perceptron.bench;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import perceptron.core.Dataset;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.internal.training.PerceptronFactory;
import perceptron.core.internal.training.TrainingData;
import perceptron.core.internal.training.TrainingSession;
import perceptron.core.internal.training.UpdateCounter;
import perceptron.core.reference.ReferencePrimalPerceptron;
import perceptron.dual.AutoTrainer;
import perceptron.dual.DualTrainer;
import perceptron.dual.Gram;
import perceptron.dual.internal.DualPerceptronFactory;
import perceptron.dual.internal.WholeGram;
import perceptron.dual.reference.ReferenceDualPerceptron;

/** The ways to make one run of updates, from the textbook's to the tuned. */
public enum Loop {
  /** The textbook's primal form, in scalar doubles. */
  PLAIN_PRIMAL,

  /** The whole of {@link PrimalTrainer#fit}. */
  PRIMAL,

  /** The textbook's dual form, with the Gram matrix given. */
  TEXTBOOK_DUAL,

  /** The dual form that keeps each row's score, with the Gram matrix given. */
  RUNNING_DUAL,

  /** The whole of {@link DualTrainer#fit}, Gram matrix included. */
  DUAL,

  /** The whole of {@link AutoTrainer#fit}. */
  AUTO;

  /** Whether rounding can change its updates. */
  public boolean rounds() {
    return this == PLAIN_PRIMAL || this == TEXTBOOK_DUAL;
  }

  public boolean needsGram() {
    return this == TEXTBOOK_DUAL || this == RUNNING_DUAL || this == DUAL;
  }

  /** Does the work that is not timed, and returns the rest, which gives the updates by row. */
  public Supplier<List<Long>> prepare(Dataset data, long epochs) {
    Options options = Options.defaults().withMaxEpochs(epochs);
    int[] y = IntStream.range(0, data.size()).map(row -> 2 * data.classIndex(row) - 1).toArray();
    return switch (this) {
      case PLAIN_PRIMAL ->
          () ->
              UpdateCounter.asList(
                  ReferencePrimalPerceptron.fit(data.matrix(), y, 1, epochs).updateCounts());
      case PRIMAL -> () -> new PrimalTrainer(options).fit(data).updateCounts();
      case TEXTBOOK_DUAL -> {
        DMatrixRMaj gram = Gram.of(data.matrix());
        yield () ->
            Arrays.stream(ReferenceDualPerceptron.fit(gram, y, 1, epochs).alpha())
                .mapToObj(Math::round)
                .toList();
      }
      case RUNNING_DUAL -> {
        DMatrixRMaj gram = Gram.of(data.matrix());
        yield () -> runDual(new TrainingData(data, options, null), gram);
      }
      case DUAL -> () -> new DualTrainer(options).fit(data).updateCounts();
      case AUTO -> () -> new AutoTrainer(options).fit(data).updateCounts();
    };
  }

  private static List<Long> runDual(TrainingData data, DMatrixRMaj gram) {
    PerceptronFactory factory =
        new DualPerceptronFactory(problem -> new WholeGram(gram, problem.ops));
    return TrainingSession.fit(data, factory, Observer.NONE).updateCounts();
  }
}
