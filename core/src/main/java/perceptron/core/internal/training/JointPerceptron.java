package perceptron.core.internal.training;

import java.util.List;
import perceptron.core.Form;
import perceptron.core.internal.filter.MarginFilter;
import perceptron.core.internal.util.Vectors;

/**
 * The joint rule for several classes (Kesler's construction). A row's margin is the score of its
 * class less that of its rival, the best other class. An update adds the row to the one score, and
 * subtracts it from the other.
 */
final class JointPerceptron extends ClassifierPerceptron {
  /** One for each class. Their labels are all +1, so their margins are the scores. */
  private final List<BinaryPerceptron> classPerceptrons;

  private final JointMargins jointMargins;

  JointPerceptron(Subproblem subproblem, List<BinaryPerceptron> classPerceptrons) {
    this(subproblem, classPerceptrons, new JointMargins(subproblem, classPerceptrons));
  }

  private JointPerceptron(
      Subproblem subproblem, List<BinaryPerceptron> classPerceptrons, JointMargins margins) {
    super(subproblem, margins, MarginFilter.NONE); // No single score can prove a row correct.
    this.classPerceptrons = classPerceptrons;
    this.jointMargins = margins;
  }

  @Override
  public boolean violatesMargin(int i) {
    return ties.isMistake(margins.compareMargin(i, threshold), 1);
  }

  @Override
  protected double applyUpdate(int i, long visit) {
    double step = rule.computeStep();
    classPerceptrons.get(subproblem.batch.getClassIndex(i)).takeStep(i, step, visit);
    classPerceptrons.get(jointMargins.rivalClass).takeStep(i, -step, visit);
    jointMargins.invalidateMargin();
    return step;
  }

  @Override
  public List<ScoreFunction> getFunctions() {
    return classPerceptrons.stream().map(BinaryPerceptron::getFunction).toList();
  }

  @Override
  public ScoreFunction getUpdatedFunction(int i) {
    return classPerceptrons.get(subproblem.batch.getClassIndex(i)).getFunction();
  }

  @Override
  public Form getForm() {
    return classPerceptrons.get(0).getForm();
  }

  private static final class JointMargins extends RoundedMargins {
    private final ScoreFunction[] functions;
    private final double[] scores;

    /** Of the row whose margin was computed last. */
    private int rivalClass;

    JointMargins(Subproblem subproblem, List<BinaryPerceptron> classPerceptrons) {
      super(subproblem);
      this.functions =
          classPerceptrons.stream()
              .map(BinaryPerceptron::getFunction)
              .toArray(ScoreFunction[]::new);
      this.scores = new double[functions.length];
    }

    @Override
    protected double computeMargin(int i) {
      for (int c = 0; c < scores.length; c++) {
        scores[c] = functions[c].estimateMargin(i);
      }
      int ownClass = subproblem.batch.getClassIndex(i);
      rivalClass = Vectors.findIndexOfMax(scores, ownClass);
      return scores[ownClass] - scores[rivalClass];
    }

    @Override
    public double computeSquaredNorm(int i) {
      return 2 * functions[0].computeSquaredNorm(i);
    }
  }
}
