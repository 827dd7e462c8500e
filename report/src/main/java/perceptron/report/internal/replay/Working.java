package perceptron.report.internal.replay;

import static perceptron.report.internal.replay.Notation.MOST_TERMS;
import static perceptron.report.internal.replay.Notation.factor;
import static perceptron.report.internal.replay.Notation.label;
import static perceptron.report.internal.replay.Notation.number;
import static perceptron.report.internal.replay.Notation.subscript;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import perceptron.core.Expansion;
import perceptron.core.Hyperplane;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Row;
import perceptron.core.Start;
import perceptron.core.internal.model.KernelValues;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.util.Vectors;
import perceptron.core.learners.StepLearner;
import perceptron.core.learners.WeightLearner;
import perceptron.report.internal.replay.Scene.Line;
import perceptron.report.internal.space.Exhibit;

/** An update's arithmetic with its numbers filled in, as each form would do it. */
final class Working {
  private static final Line NO_WEIGHTS =
      new Line("w = Σⱼ αⱼyⱼφ(xⱼ)", "lies in the kernel's space, and is never written out");
  private static final Line NO_DUAL =
      new Line("No dual form", "This learner's step is not a multiple of the row.");

  private final Exhibit exhibit;
  private final Options options;
  private final Step step;
  private final Row x;
  private final String i;

  /** The size of the step, and its name. */
  private final double size;

  private final String eta;

  Working(Exhibit exhibit, Step step) {
    this.exhibit = exhibit;
    this.options = exhibit.options();
    this.step = step;
    this.x = exhibit.scaledRow(step.row());
    this.i = subscript(exhibit.data().rowNumber(step.row()));
    this.eta = exhibit.takesPlainSteps() ? "η" : "τ";
    this.size =
        exhibit.takesPlainSteps() ? options.rate() : step.alphas()[step.row()] - step.alphaBefore();
  }

  static List<Line> primalAtStart(Exhibit exhibit, Hyperplane start) {
    int[] shown = IntStream.range(0, Math.min(MOST_TERMS, start.dimension())).toArray();
    return exhibit.options().kernel().isLinear()
        ? List.of(new Line("w", vector(start, shown)), new Line("b", number(start.bias())))
        : List.of(NO_WEIGHTS);
  }

  static List<Line> dualAtStart(Exhibit exhibit, Hyperplane start) {
    return exhibit.options().learner() instanceof WeightLearner
        ? List.of(NO_DUAL)
        : List.of(new Line("α", "0 for every row"), new Line("b", number(start.bias())));
  }

  List<Line> primal() {
    if (!options.kernel().isLinear()) {
      return List.of(NO_WEIGHTS);
    }
    int[] shown = columns().limit(MOST_TERMS).toArray();
    String row = Notation.vector(x::get, shown, x.dimension());
    if (OptionTraits.isJoint(options)) {
      String move = number(size) + "·" + row;
      return List.of(
          lead(),
          new Line("own class: w ← w + " + eta + "x", "adds " + move),
          new Line("best other: w ← w − " + eta + "x", "takes away " + move));
    }
    Hyperplane before = hyperplane(step.before());
    double[] w = before.weights();
    List<String> terms =
        Arrays.stream(shown).mapToObj(j -> factor(w[j]) + "·" + factor(x.get(j))).toList();
    Line score = score("w·x", Notation.sum(terms, columns().count(), bias()));
    String from = vector(before, shown);
    String to = vector(hyperplane(step.after()), shown);
    Line change =
        isStep()
            ? new Line(
                "w ← w + " + eta + "yx", from + " + " + signedSize() + "·" + row + " = " + to)
            : new Line("w, by the " + options.learner().name() + " rule", from + " becomes " + to);
    return withBias(score, test(), change);
  }

  List<Line> dual() {
    if (options.learner() instanceof WeightLearner) {
      return List.of(NO_DUAL);
    }
    if (!isStep()) {
      String rule = "The " + options.learner().name() + " rule";
      return List.of(
          new Line("score = Σⱼ βⱼK(xⱼ, x) + b", number(step.score())),
          test(),
          new Line(rule, "chooses the rows to keep, and may change any of their coefficients β"));
    }
    Line change =
        new Line(
            "α" + i + " ← α" + i + " + " + eta,
            number(step.alphaBefore())
                + " + "
                + factor(size)
                + " = "
                + number(step.alphas()[step.row()]));
    return OptionTraits.isJoint(options)
        ? List.of(lead(), change)
        : withBias(dualScore(), test(), change);
  }

  private Line dualScore() {
    IntToDoubleFunction alpha = j -> j == step.row() ? step.alphaBefore() : step.alphas()[j];
    int[] used =
        IntStream.range(0, step.alphas().length).filter(j -> alpha.applyAsDouble(j) != 0).toArray();
    List<String> terms = new ArrayList<>();
    boolean zeroStart = options.start().equals(Start.zero());
    if (!zeroStart) {
      terms.add(factor(x.dot(Rerun.start(exhibit).learnedHyperplanes().get(0).weights())));
    }
    long all = terms.size() + (long) used.length;
    for (int j : Largest.of(used, alpha, MOST_TERMS)) {
      double gram = KernelValues.evaluate(options.kernel(), exhibit.scaledRow(j), x);
      terms.add(
          factor(alpha.applyAsDouble(j))
              + "·"
              + label(exhibit.y(j, step.scorer()))
              + "·"
              + factor(gram));
    }
    return score((zeroStart ? "" : "w₀·x + ") + "Σⱼ αⱼyⱼGⱼ," + i, Notation.sum(terms, all, bias()));
  }

  private Line score(String formula, String sum) {
    return new Line(
        "score = " + formula + (options.bias() ? " + b" : ""), sum + " = " + number(step.score()));
  }

  private Line test() {
    double margin = step.y() * step.score();
    return new Line(
        "y·score",
        label(step.y()) + "·" + factor(step.score()) + " = " + number(margin) + reason());
  }

  private Line lead() {
    double[] scores = step.before().scores(exhibit.data().rows().get(step.row()));
    int own = exhibit.data().classIndex(step.row());
    int rival = scores.length == 1 ? 1 - own : Vectors.findIndexOfMax(scores, own);
    return new Line(
        "own class's score − the best other's (" + exhibit.data().classes().get(rival) + ")",
        number(step.score()) + reason());
  }

  private String reason() {
    return step.mistake() ? " ≤ 0: a mistake" : ": right, but by too little";
  }

  private List<Line> withBias(Line... lines) {
    if (!options.bias()) {
      return List.of(lines);
    }
    String from = number(biasOf(step.before()));
    String to = number(biasOf(step.after()));
    Line change =
        isStep()
            ? new Line("b ← b + " + eta + "y", from + " + " + signedSize() + " = " + to)
            : new Line("b", from + " becomes " + to);
    return Stream.concat(Stream.of(lines), Stream.of(change)).toList();
  }

  private boolean isStep() {
    return options.learner() instanceof StepLearner;
  }

  private String signedSize() {
    return factor(size) + "·" + label(step.y());
  }

  private List<String> bias() {
    return options.bias() ? List.of(factor(biasOf(step.before()))) : List.of();
  }

  /** All of a short row's, and otherwise those where it is not 0. */
  private IntStream columns() {
    return x.dimension() <= MOST_TERMS
        ? IntStream.range(0, x.dimension())
        : IntStream.range(0, x.stored()).filter(k -> x.value(k) != 0).map(x::column);
  }

  private static String vector(Hyperplane hyperplane, int[] shown) {
    double[] w = hyperplane.weights();
    return Notation.vector(j -> w[j], shown, w.length);
  }

  private Hyperplane hyperplane(Model model) {
    return model.asLinear().orElseThrow().learnedHyperplanes().get(step.scorer());
  }

  private double biasOf(Model model) {
    return model.scorers().get(step.scorer()) instanceof Expansion terms
        ? terms.bias()
        : hyperplane(model).bias();
  }
}
