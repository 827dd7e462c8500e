package perceptron.testkit;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.DoubleStream;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;
import perceptron.core.Row;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Memory;
import perceptron.core.learners.Parameter;
import perceptron.core.learners.Parameter.Range;
import perceptron.core.learners.StepLearner;
import perceptron.core.learners.Visit;
import perceptron.core.learners.WeightLearner;
import perceptron.dual.Support;
import perceptron.dual.SupportLearner;

/** The classic rule in each of the three kinds, and copies of it with one fault each. */
final class FaultyLearners {
  private static final Parameter SIZE = Parameter.of("size", "the step", Range.POSITIVE, 1, 2);

  private FaultyLearners() {}

  interface NamedLearner extends Learner {
    @Override
    default String name() {
      return "candidate";
    }

    @Override
    default String summary() {
      return "under test";
    }
  }

  static class ValidStepLearner implements NamedLearner, StepLearner {
    @Override
    public List<Parameter> parameters() {
      return List.of(SIZE);
    }

    @Override
    public double step(Visit visit) {
      return visit.get(SIZE);
    }
  }

  static class ValidWeightLearner implements NamedLearner, WeightLearner {
    @Override
    public void update(Visit visit, double[] w) {
      Row.of(visit.z()).addTo(w, visit.rate());
    }
  }

  static class ValidSupportLearner implements NamedLearner, SupportLearner {
    @Override
    public void update(Visit visit, Support support) {
      support.append(visit.y() * visit.rate());
    }
  }

  static final class CountsInAField extends ValidStepLearner {
    private int updates;

    @Override
    public double step(Visit visit) {
      return 1 / Math.sqrt(++updates);
    }
  }

  /** Its field stops changing after a run, unless the next has longer rows. */
  static final class KeepsTheRadiusInAField extends ValidStepLearner {
    private double squaredRadius;

    @Override
    public double step(Visit visit) {
      squaredRadius = Math.max(squaredRadius, visit.squaredLength());
      return 1 / squaredRadius;
    }
  }

  static final class DrawsItsOwnRandomNumbers extends ValidStepLearner {
    private final Random random = new Random(1);

    @Override
    public double step(Visit visit) {
      return 1 + random.nextDouble();
    }
  }

  /** Correct on one thread. The pause forces another thread to interleave. */
  static final class SharesAScratchField extends ValidStepLearner {
    private volatile double margin;

    @Override
    public double step(Visit visit) {
      margin = visit.margin();
      LockSupport.parkNanos(1_000);
      return 1 / (1 - margin);
    }
  }

  /** Each run has its own count, but a model file does not hold it. */
  static final class CountsOutsideItsMemory extends ValidStepLearner {
    private final Map<Memory, Integer> updates = new ConcurrentHashMap<>();

    @Override
    public double step(Visit visit) {
      return 1 / Math.sqrt(updates.merge(visit.memory(), 1, Integer::sum));
    }
  }

  static final class CountsStoredZeros extends ValidStepLearner {
    @Override
    public double step(Visit visit) {
      return 1.0 / (1 + visit.x().stored());
    }
  }

  static final class ReturnsZeroStep extends ValidStepLearner {
    @Override
    public double step(Visit visit) {
      return 0;
    }
  }

  static final class NeverTriggers extends ValidStepLearner {
    @Override
    public boolean triggers(Visit visit) {
      return false;
    }
  }

  static final class NegatesTheUpdate extends ValidSupportLearner {
    @Override
    public void update(Visit visit, Support support) {
      support.append(-visit.y() * visit.rate());
    }
  }

  static final class IgnoresItsParameter extends ValidStepLearner {
    @Override
    public double step(Visit visit) {
      return SIZE.usual();
    }
  }

  static final class RejectsItsOwnChoice extends ValidStepLearner {
    @Override
    public void check(Options options) {
      if (options.get(SIZE) > 1) {
        throw new InvalidInputException("The size must be at most 1.");
      }
    }
  }

  static final class DuplicatesParameterName extends ValidStepLearner {
    @Override
    public List<Parameter> parameters() {
      return List.of(SIZE, SIZE);
    }
  }

  static final class IgnoresTheRate extends ValidSupportLearner {
    @Override
    public void update(Visit visit, Support support) {
      support.append(visit.y());
    }
  }

  static final class IgnoresTheStart extends ValidWeightLearner {
    @Override
    public void start(Options options, double[] w) {
      Arrays.fill(w, 0);
    }
  }

  static final class DecidesTiesItself extends ValidWeightLearner {
    @Override
    public boolean triggers(Visit visit) {
      return visit.margin() < 0 || visit.y() < 0;
    }
  }

  static final class NeverLearnsABias extends ValidWeightLearner {
    @Override
    public void update(Visit visit, double[] w) {
      visit.x().addTo(w, visit.y() * visit.rate());
    }
  }

  static final class AlwaysLearnsABias extends ValidWeightLearner {
    @Override
    public void update(Visit visit, double[] w) {
      visit.x().addTo(w, visit.y() * visit.rate());
      w[w.length - 1] += visit.y() * visit.rate();
    }
  }

  static final class DividesByTheLength extends ValidStepLearner {
    @Override
    public double step(Visit visit) {
      return 1 / visit.squaredLength();
    }
  }

  static final class ThrowsTheWrongException extends ValidWeightLearner {
    @Override
    public void checkRow(Row x) {
      if (DoubleStream.of(x.toArray()).anyMatch(value -> value < 0)) {
        throw new IllegalStateException("A feature is negative.");
      }
    }
  }

  static final class RejectsWithoutMessage extends ValidStepLearner {
    @Override
    public void check(Options options) {
      if (options.standardize()) {
        throw new InvalidInputException("");
      }
    }
  }

  static final class RejectsAllOptions extends ValidStepLearner {
    @Override
    public void check(Options options) {
      throw new InvalidInputException("Not yet written.");
    }
  }

  static final class HasNoUpdate implements NamedLearner {}
}
