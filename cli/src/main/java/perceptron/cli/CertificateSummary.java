package perceptron.cli;

import static perceptron.cli.Layout.fact;
import static perceptron.cli.Layout.paragraph;
import static perceptron.report.internal.Wording.count;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import perceptron.core.Dataset;
import perceptron.core.Kernel;
import perceptron.core.Multiclass;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.dual.Rbf;
import perceptron.lab.Diagnosis;
import perceptron.lab.Experiment;
import perceptron.report.internal.ControlCharacters;
import perceptron.report.internal.Grid;
import perceptron.report.internal.Wording;
import perceptron.theory.Certificate.Bounded;
import perceptron.theory.Certificate.NotSeparable;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.Certificate.SeparableByKernel;
import perceptron.theory.Certificate.Undecided;
import perceptron.theory.WeightedRow;

/** What a certificate means, and what to try, in words. */
record CertificateSummary(Diagnosis diagnosis) {
  private static final int DIGITS = 7;
  private static final int LONGEST_FRACTION = 24;

  /** Past this bound, the rounding of a kernel value in doubles can outweigh the margin. */
  private static final double BEYOND_DOUBLES = 1e15;

  private static final String CONVERGES =
      "From a zero start, the perceptron converges within that many updates, in any order and at any rate. It often needs far fewer.";
  private static final String IN_FULL = " --json gives every digit of the proof.";
  private static final String CHECKED = "This was checked in exact arithmetic." + IN_FULL;

  /** All that {@code certify} prints. */
  @Override
  public String toString() {
    if (diagnosis.certificate() instanceof Separable claim) {
      return separable(claim);
    }
    if (diagnosis.certificate() instanceof SeparableByKernel claim) {
      return separable(claim);
    }
    if (diagnosis.certificate() instanceof NotSeparable claim) {
      return notSeparable(claim);
    }
    return paragraph(
        "Undecided. "
            + ((Undecided) diagnosis.certificate()).reason()
            + (hasKernel()
                ? " Try fewer rows, or other parameters for the kernel, with --set."
                : " Try fewer features, with --features or --ignore."));
  }

  /** What {@code train} adds about a run that has a diagnosis, and did not converge. */
  static String afterUnfinished(Experiment experiment) {
    Diagnosis diagnosis = experiment.diagnosis().orElseThrow();
    CertificateSummary summary = new CertificateSummary(diagnosis);
    if (diagnosis.certificate() instanceof NotSeparable claim) {
      return paragraph(
          "No "
              + summary.hyperplane()
              + " separates "
              + summary.rowList(claim.witness())
              + ", so more epochs cannot help. 'perceptron certify' shows the proof"
              + (experiment.data().classes().size() == 2 ? "." : " for two classes."));
    }
    if (experiment.bound().isEmpty()
        && diagnosis.certificate() instanceof Separable
        && experiment.options().multiclass() != Multiclass.JOINT) {
      return paragraph("The data is separable, so a high enough limit would let the run converge.");
    }
    if (experiment.bound().isEmpty()) {
      return paragraph(
          "The classes may not be separable, or may need a higher limit. 'perceptron certify' can often tell which.");
    }
    double bound = experiment.bound().getAsDouble();
    boolean thin = bound > 100.0 * experiment.run().updates();
    return paragraph(
        (thin
                ? "The data is separable, but the margin is too thin for this limit."
                : "The data is separable, so a higher limit would let the run converge.")
            + " Novikoff's bound is "
            + Wording.most(bound, "update")
            + "."
            + summary.standardisingAdvice(bound));
  }

  private String separable(Separable claim) {
    boolean scaled = diagnosis.options().standardize();
    return paragraph(
            "Separable. Every row is on its own side of this hyperplane"
                + (scaled ? ", in standardised units:" : ":"))
        + "\n"
        + Layout.equation(claim.hyperplane(), diagnosis.data().schema().features())
        + "\n"
        + figures(claim)
        + "\n"
        + paragraph(CONVERGES + standardisingAdvice(claim.bound()))
        + "\n"
        + paragraph(CHECKED);
  }

  private String separable(SeparableByKernel claim) {
    return paragraph(
            "Separable. Every row is on its own side of a "
                + hyperplane()
                + (diagnosis.options().standardize() ? ", after standardising." : "."))
        + "\n"
        + figures(claim)
        + "\n"
        + paragraph(
            CONVERGES
                + (claim.bound() > BEYOND_DOUBLES
                    ? " But train works out a kernel in doubles, which may be too coarse for so thin a margin."
                    : ""))
        + "\n"
        + paragraph(
            diagnosis.options().kernel() instanceof Rbf
                ? "This was checked with a proven bound on the error of each kernel value."
                    + IN_FULL
                : CHECKED);
  }

  private String figures(Bounded claim) {
    return fact("Radius R", NumberFormatter.format(claim.radius(), DIGITS))
        + fact(
            "Margin γ",
            "from "
                + NumberFormatter.formatRoundedDown(claim.marginLower(), DIGITS)
                + " to "
                + NumberFormatter.formatRoundedUp(claim.marginUpper(), DIGITS))
        + fact("Bound (R/γ)²", Wording.most(claim.bound(), "update"))
        + fact(
            "Margin held by",
            claim.isTight()
                ? rowList(claim.support())
                : "not found: γ is too thin beside R to be pinned down");
  }

  private String standardisingAdvice(double bound) {
    OptionalDouble scaled = diagnosis.boundIfStandardized();
    if (scaled.isEmpty()) {
      return "";
    }
    String after = Wording.most(scaled.getAsDouble(), "update");
    return scaled.getAsDouble() < bound / 2
        ? " With --standardize, the bound falls to " + after + "."
        : " With --standardize, the bound would be " + after + ".";
  }

  private String notSeparable(NotSeparable claim) {
    Dataset data = diagnosis.data();
    Grid grid = new Grid();
    grid.add(List.of("row", "class", "weight"));
    for (WeightedRow each : claim.witness()) {
      String weight =
          each.fraction().length() <= LONGEST_FRACTION
              ? each.fraction()
              : "about " + NumberFormatter.format(each.weight().doubleValue(), DIGITS);
      String label = ControlCharacters.escapeToOneLine(data.label(each.row()));
      grid.add(List.of(String.valueOf(data.rowNumber(each.row())), label, weight));
    }
    return paragraph(
            "Not separable. No "
                + hyperplane()
                + " gets even "
                + (claim.witness().size() == 1
                    ? "this row"
                    : "these " + count(claim.witness().size(), "row"))
                + " right:")
        + "\n"
        + grid.toString().indent(2)
        + "\n"
        + paragraph(hasKernel() ? whyNotWithKernel(claim) : whyNot(claim))
        + "\n"
        + paragraph(
            "The classic perceptron will never converge on this data. Check those rows for a wrong label, add features, or accept some errors"
                + (hasKernel()
                    ? ", with --learner averaged."
                    : ": train then delivers the averaged perceptron."))
        + "\n"
        + paragraph(CHECKED);
  }

  private String whyNot(NotSeparable claim) {
    return diagnosis.options().bias()
        ? "Each class has half of the weight, and their weighted means are the same point, "
            + sharedPoint(claim)
            + ". It lies in both classes' convex hulls, and cannot be on both sides of a hyperplane."
        : "With these weights, the vectors yx add up to zero. So they cannot all have a positive product with one w. A bias may help: leave out --no-bias.";
  }

  private String whyNotWithKernel(NotSeparable claim) {
    boolean onePoint =
        claim.witness().size() == 2
            && claim.witness().stream()
                    .map(each -> diagnosis.data().rows().get(each.row()))
                    .distinct()
                    .count()
                == 1;
    return onePoint
        ? "They are one point with both labels, which no kernel can part."
        : "With these weights, the rows' images in that space, each times its y, add up to zero. So they cannot all have a positive product with one w. A higher degree or the rbf kernel may help.";
  }

  private boolean hasKernel() {
    return !diagnosis.options().kernel().isLinear();
  }

  private String sharedPoint(NotSeparable claim) {
    double[] point = new double[diagnosis.data().dimension()];
    for (WeightedRow each : claim.witness()) {
      diagnosis.data().rows().get(each.row()).addTo(point, each.weight().doubleValue());
    }
    String first =
        Arrays.stream(point)
            .limit(6)
            .mapToObj(value -> NumberFormatter.format(value, 4))
            .collect(Collectors.joining(", "));
    return "(" + first + (point.length > 6 ? ", ...)" : ")");
  }

  private String hyperplane() {
    return (diagnosis.options().bias() ? "hyperplane" : "hyperplane through the origin")
        + (hasKernel() ? " in the space of the " + named(diagnosis.kernel()) : "");
  }

  /** rbf kernel (gamma=2). */
  private static String named(Kernel kernel) {
    return kernel.parameters().entrySet().stream()
        .map(each -> each.getKey() + "=" + NumberFormatter.format(each.getValue(), DIGITS))
        .collect(Collectors.joining(", ", kernel.name() + " kernel (", ")"));
  }

  private String rowList(List<WeightedRow> rows) {
    return (rows.size() == 1 ? "row " : "rows ")
        + rows.stream()
            .map(each -> String.valueOf(diagnosis.data().rowNumber(each.row())))
            .collect(Collectors.joining(", "));
  }
}
