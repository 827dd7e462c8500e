package perceptron.core.structured;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;
import perceptron.core.StopReason;
import perceptron.core.internal.options.Limits;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.training.CleanPassCounter;
import perceptron.core.internal.training.TrainingLoop;
import perceptron.core.internal.training.UpdateCounter;
import perceptron.core.learners.Averaged;

/**
 * The structured perceptron (Collins 2002): decode ŷ = argmax w·Φ(x, ·), and if ŷ ≠ y, do w +=
 * η(Φ(x, y) − Φ(x, ŷ)). If all such differences z have ‖z‖ ≤ R, and u·z ≥ γ for a unit vector u, it
 * makes at most (R/γ)² updates, however many outputs there are.
 *
 * <p>A visit costs one decoding, and an update the values that the two Φ store. It works in
 * doubles, so training on features that are integers is exact while scores stay below 2⁵³.
 *
 * @param options the classic or averaged learner, with any order, seed, rate and limits. With no
 *     limit given, a run has 20 epochs.
 */
public record StructuredTrainer<X, Y>(Structure<X, Y> structure, Options options) {
  public StructuredTrainer {
    Requirements.checkOptions(options);
    if (structure.dimension() < 1) {
      throw new InvalidInputException(
          "A structure's dimension must be at least 1, not " + structure.dimension() + ".");
    }
  }

  /** Learns to give each input the output at the same index. */
  public StructuredRun<StructuredModel<X, Y>> fit(List<X> inputs, List<Y> outputs) {
    Requirements.checkExamples(inputs, outputs);
    int n = inputs.size();
    List<X> x = List.copyOf(inputs);
    List<Y> y = List.copyOf(outputs);

    StructuredPerceptron<X, Y> perceptron =
        new StructuredPerceptron<>(structure, x, y, options.learner() instanceof Averaged);
    UpdateCounter updateCounter = new UpdateCounter(n);
    TrainingLoop loop =
        new TrainingLoop(
            perceptron,
            updateCounter,
            options,
            Limits.of(n, options),
            Thread.currentThread()::isInterrupted);
    StopReason stop = loop.run();

    Supplier<StructuredModel<X, Y>> delivered =
        () ->
            new StructuredModel<>(
                structure, perceptron.getDeliveredWeights(loop.getVisitCount()), options.rate());
    CleanPassCounter cleanPasses = new CleanPassCounter(List.of(loop), n, options, () -> {});
    cleanPasses.countToEpochLimit(stop);
    if (stop == StopReason.CONVERGED && OptionTraits.aggregatesVisits(options)) {
      Supplier<BitSet> findLoopsWithErrors =
          () -> BitSet.valueOf(new long[] {Math.min(1, countErrors(delivered.get(), x, y))});
      cleanPasses.countUntilSeparated(findLoopsWithErrors.get(), findLoopsWithErrors);
    }
    StructuredModel<X, Y> model = delivered.get();
    int errors = countErrors(model, x, y);
    return new StructuredRun<>(
        model,
        cleanPasses.verifyStop(stop, errors),
        loop.getEpochCount(),
        loop.getUpdateCount(),
        UpdateCounter.asList(updateCounter.getCounts()),
        errors);
  }

  private int countErrors(StructuredModel<X, Y> model, List<X> inputs, List<Y> outputs) {
    return (int)
        IntStream.range(0, inputs.size())
            .filter(i -> !Objects.deepEquals(model.predict(inputs.get(i)), outputs.get(i)))
            .count();
  }
}
