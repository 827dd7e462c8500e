package perceptron.report.internal.replay;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.InvalidInputException;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Start;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.options.StartWeights;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.lab.Diagnosis;
import perceptron.report.internal.Wording;
import perceptron.report.internal.replay.Scene.Line;
import perceptron.report.internal.space.Exhibit;
import perceptron.theory.Certificate;
import perceptron.theory.Certificate.Bounded;
import perceptron.theory.Certificate.NotSeparable;
import perceptron.theory.Certificate.Undecided;
import perceptron.theory.WeightedRow;

/** Whether one score's two classes are separable, put into words. */
final class Verdict {
  private static final int MOST_CLASSES = 12;
  private static final int MOST_WITNESSES = 12;
  private static final int DIGITS = 6;

  /** An exact weight that is longer than this is shown rounded. */
  private static final int LONGEST_FRACTION = 16;

  private final Exhibit exhibit;
  private final int scorer;
  private final Certificate certificate;
  private final Optional<Squeeze> squeeze;

  private Verdict(Exhibit exhibit, int scorer, Certificate certificate) {
    this.exhibit = exhibit;
    this.scorer = scorer;
    this.certificate = certificate;
    this.squeeze =
        certificate instanceof Bounded proof && exhibit.takesPlainSteps()
            ? Optional.of(new Squeeze(exhibit, scorer, proof))
            : Optional.empty();
  }

  /** One for each of the model's scores. */
  static List<Verdict> of(Exhibit exhibit, Optional<Diagnosis> known, double effort) {
    int count = exhibit.model().scorers().size();
    Optional<Certificate> found =
        known.map(Diagnosis::certificate).filter(it -> count == 1 && !(it instanceof Undecided));
    return IntStream.range(0, count)
        .mapToObj(
            c ->
                new Verdict(exhibit, c, found.orElseGet(() -> certify(exhibit, c, effort / count))))
        .toList();
  }

  private static Certificate certify(Exhibit exhibit, int scorer, double effort) {
    Dataset data = exhibit.data();
    List<String> classes = data.classes();
    if (classes.size() > 2
        && (classes.size() > MOST_CLASSES || OptionTraits.isJoint(exhibit.options()))) {
      return new Undecided("The theorem is about one boundary. Keep two classes to see it.");
    }
    try {
      Dataset two = classes.size() == 2 ? data : data.againstTheRest(classes.get(scorer));
      Certificate found = Diagnosis.of(two, exhibit.options(), effort).certificate();
      return found instanceof Undecided
          ? new Undecided(
              "A proof takes more work than a page spends. 'perceptron certify' spends more.")
          : found;
    } catch (InvalidInputException overflow) {
      return new Undecided(String.valueOf(overflow.getMessage()));
    }
  }

  boolean provesHyperplane() {
    return certificate instanceof Certificate.Separable;
  }

  /** The heaviest, if there are many. */
  List<WeightedRow> witness() {
    if (!(certificate instanceof NotSeparable proof)) {
      return List.of();
    }
    List<WeightedRow> all = proof.witness();
    return Arrays.stream(
            Largest.of(all.size(), k -> all.get(k).weight().doubleValue(), MOST_WITNESSES))
        .mapToObj(all::get)
        .toList();
  }

  List<Double> chain(long k, Model model, double[] alphas) {
    return squeeze.map(it -> it.after(k, model, alphas)).orElse(List.of());
  }

  Scene.Score describe() {
    Dataset data = exhibit.data();
    boolean alone = data.classes().size() == 2;
    String rivals = OptionTraits.isJoint(exhibit.options()) ? "" : " against the rest";
    String name = alone ? "" : "class " + data.classes().get(scorer) + rivals;
    String where =
        (exhibit.options().kernel().isLinear() ? "" : " in the kernel's space")
            + (exhibit.options().bias() ? "" : " without a bias");
    if (certificate instanceof Bounded proof) {
      return new Scene.Score(
          name,
          "Separable" + where,
          List.of(
              new Line("R", NumberFormatter.format(proof.radius(), DIGITS)),
              new Line(
                  proof.isTight() ? "γ" : "γ, at least",
                  NumberFormatter.format(proof.marginLower(), DIGITS)),
              bound(proof)),
          squeeze.map(Squeeze::names).orElse(List.of()),
          List.of(),
          0,
          squeeze.isPresent()
              ? "After k updates. u is the unit separator of widest margin, and w includes b. The floor rises faster than the ceiling, so the updates must end."
              : "The bound and its proof are for the rule w ← w + ηyx, and this run takes other steps.");
    }
    if (certificate instanceof NotSeparable proof) {
      List<Scene.Witness> shown =
          witness().stream()
              .map(
                  it ->
                      new Scene.Witness(
                          data.rowNumber(it.row()), data.classIndex(it.row()), weight(it)))
              .toList();
      return new Scene.Score(
          name,
          "Not separable" + where,
          List.of(),
          List.of(),
          shown,
          proof.witness().size() - shown.size(),
          witnessNote(proof));
    }
    String reason = ((Undecided) certificate).reason();
    return new Scene.Score(name, "No certificate", List.of(), List.of(), List.of(), 0, reason);
  }

  /** This run's own, if the theorem is about it. */
  private Line bound(Bounded proof) {
    Options options = exhibit.options();
    String usual = Wording.most(proof.bound(), "update");
    if (squeeze.isEmpty() || options.learner().threshold(options) > 0) {
      return new Line("the classic rule's bound, (R/γ)²", usual);
    }
    if (options.start().equals(Start.zero())
        || !(proof instanceof Certificate.Separable separable)) {
      return new Line("(R/γ)²", usual);
    }
    Hyperplane start = StartWeights.createHyperplane(options, exhibit.data().dimension());
    return new Line(
        "(R/γ)² + 2‖w₀‖/(ηγ)", Wording.most(separable.boundFrom(start, options.rate()), "update"));
  }

  private static String weight(WeightedRow row) {
    return row.fraction().length() <= LONGEST_FRACTION
        ? row.fraction()
        : "≈ " + NumberFormatter.format(row.weight().doubleValue(), DIGITS);
  }

  private String witnessNote(NotSeparable proof) {
    int size = proof.witness().size();
    return "With these weights, the rows' yx%s add up to 0, so no w can get them all right. There is no margin, and no bound.%s"
        .formatted(
            exhibit.options().bias() ? ", and their y," : "",
            size > MOST_WITNESSES
                ? " Shown: the " + MOST_WITNESSES + " heaviest of " + size + "."
                : "");
  }
}
