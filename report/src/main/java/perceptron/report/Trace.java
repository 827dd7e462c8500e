package perceptron.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import perceptron.core.Dataset;
import perceptron.core.Form;
import perceptron.core.Hyperplane;
import perceptron.core.InvalidInputException;
import perceptron.core.Multiclass;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.Update;
import perceptron.core.learners.WeightLearner;
import perceptron.dual.SupportLearner;

/** Records the updates of the latest run, and writes them as the textbook's step table. */
public final class Trace implements Observer {
  private static final int USUAL_STEPS = 2_000;
  private static final int USUAL_WEIGHTS = 1_000_000;

  private final Dataset data;
  private final Options options;
  private final int mostSteps;
  private final List<Step> steps = new ArrayList<>();
  private Hyperplane start;
  private long updates;

  /**
   * One update, with the meanings given in {@link Update}. Only the linear kernel has a hyperplane.
   */
  public record Step(
      long number,
      long epoch,
      int row,
      double score,
      double alpha,
      double bias,
      Optional<Hyperplane> hyperplane) {}

  /**
   * For a run on this data with these options. Keeps the first 2,000 steps; fewer past 500
   * features.
   */
  public Trace(Dataset data, Options options) {
    this(data, options, Math.max(1, Math.min(USUAL_STEPS, USUAL_WEIGHTS / data.dimension())));
  }

  /** Keeps at most this many steps. */
  public Trace(Dataset data, Options options, int mostSteps) {
    if (mostSteps < 1) {
      throw new InvalidInputException("A trace must keep at least 1 step, not " + mostSteps + ".");
    }
    if (data.classes().size() > 2 || options.multiclass() == Multiclass.JOINT) {
      throw new InvalidInputException(
          "A step table follows a single score, and this run has one for each class. Keep two classes, without the joint rule.");
    }
    if (options.learner() instanceof SupportLearner && !options.kernel().isLinear()) {
      throw new InvalidInputException(
          "The %s learner changes the coefficients of other rows too, which a step table does not show."
              .formatted(options.learner().name()));
    }
    this.data = data;
    this.options = options;
    this.mostSteps = mostSteps;
    this.start = new Hyperplane(new double[data.dimension()], 0);
  }

  @Override
  public void onStart(Hyperplane start) {
    this.start = start;
    steps.clear();
    updates = 0;
  }

  @Override
  public void onUpdate(Update update) {
    updates++;
    if (steps.size() < mostSteps) {
      steps.add(
          new Step(
              update.number(),
              update.epoch(),
              update.row(),
              update.score(),
              update.alpha(),
              update.bias(),
              options.kernel().isLinear() ? Optional.of(update.hyperplane()) : Optional.empty()));
    }
  }

  public List<Step> steps() {
    return List.copyOf(steps);
  }

  /** The updates that came after the last step kept. */
  public long stepsLeftOut() {
    return updates - steps.size();
  }

  /**
   * The step table of either form, since both make the same updates. The primal table shows w and b
   * after each; the dual table shows α and b and, for up to 12 rows, the Gram matrix. A kernel that
   * is not linear has only that one.
   */
  public String table(Form form, TableFormat format) {
    if (form == Form.DUAL && options.learner() instanceof WeightLearner) {
      throw new InvalidInputException(
          "The %s learner has no dual form.".formatted(options.learner().name()));
    }
    return new StepTables(data, options, start, steps(), stepsLeftOut()).write(form, format);
  }
}
