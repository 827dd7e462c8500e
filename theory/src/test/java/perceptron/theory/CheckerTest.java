package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import perceptron.core.Dataset;
import perceptron.theory.Certificate.NotSeparable;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.Certificate.Undecided;

/** The checker must reject each false claim, however slightly false. */
class CheckerTest {
  /** z = (3, 4) and (3, −4): R = 5, γ = 3, and the nearest point of the hull is their midpoint. */
  private static final Checker PAIR =
      new Checker(Dataset.of(new double[][] {{3, 4}, {-3, 4}}, 1, -1), false);

  private static final Checker XOR =
      new Checker(Dataset.of(new double[][] {{0, 0}, {0, 1}, {1, 0}, {1, 1}}, 0, 1, 1, 0), true);
  private static final String ALONG_X = "2 0 0";
  private static final String HALVES = "1/2 1/2";
  private static final String QUARTERS = "1/4 1/4 1/4 1/4";

  private static List<WeightedRow> parseWeights(String fractions) {
    String[] each = fractions.split(" ", -1);
    return IntStream.range(0, each.length)
        .mapToObj(row -> new WeightedRow(row, BigFraction.parse(each[row])))
        .toList();
  }

  private static Separable createSeparable(
      String w, double radius, double lower, double upper, double bound, String support) {
    return new Separable(
        Arrays.stream(w.split(" ")).map(BigDecimal::new).toList(),
        radius,
        lower,
        upper,
        bound,
        parseWeights(support));
  }

  @Test
  void acceptsTrueClaimsDownToEquality() {
    assertThat(PAIR.proves(createSeparable(ALONG_X, 5, 3, 3, 2.77777777777778, HALVES))).isTrue();
    assertThat(PAIR.proves(createSeparable(ALONG_X, 6, 0, 5, Double.POSITIVE_INFINITY, "1 0")))
        .isTrue();
    assertThat(PAIR.proves(createSeparable(ALONG_X, 5, 3, 3.2, 3, "1/3 2/3"))).isFalse();
    assertThat(PAIR.proves(createSeparable(ALONG_X, 5, 3, 3.3, 3, "1/3 2/3"))).isTrue();
    assertThat(XOR.proves(new NotSeparable(1.8, parseWeights(QUARTERS)))).isTrue();
  }

  @Test
  void rejectsABoundThatIsWrongByOneUlp() {
    assertThat(PAIR.proves(createSeparable(ALONG_X, Math.nextDown(5.0), 3, 3, 3, HALVES)))
        .isFalse();
    assertThat(PAIR.proves(createSeparable(ALONG_X, 5, Math.nextUp(3.0), 3, 3, HALVES))).isFalse();
    assertThat(PAIR.proves(createSeparable(ALONG_X, 5, 3, Math.nextDown(3.0), 3, HALVES)))
        .isFalse();
    assertThat(PAIR.proves(createSeparable(ALONG_X, 5, 3, 3, 2.77777777777777, HALVES))).isFalse();
  }

  @Test
  void rejectsNegativeOrNaNBounds() {
    assertThat(PAIR.proves(createSeparable(ALONG_X, -5, 3, 3, 3, HALVES))).isFalse();
    assertThat(PAIR.proves(createSeparable(ALONG_X, 5, 3, -3, 3, HALVES))).isFalse();
    assertThat(PAIR.proves(createSeparable(ALONG_X, 5, Double.NaN, 3, 3, HALVES))).isFalse();
    assertThat(PAIR.proves(createSeparable(ALONG_X, 5, 3, 3, Double.NaN, HALVES))).isFalse();
  }

  @Test
  void rejectsAVectorThatDoesNotSeparateStrictly() {
    for (String w : List.of("4 3 0", "4 -3 0", "-2 0 0", "0 0 0", "2 0")) {
      assertThat(PAIR.proves(createSeparable(w, 5, 0, 3, Double.POSITIVE_INFINITY, HALVES)))
          .as(w)
          .isFalse();
    }
  }

  @Test
  void rejectsWeightsThatAreNotConvex() {
    for (String support : List.of("1/4 1/4", "0 0", "3/2 -1/2", "1/2 1/4 1/4")) {
      assertThat(PAIR.proves(createSeparable(ALONG_X, 5, 3, 99, 3, support))).as(support).isFalse();
    }
    assertThat(XOR.proves(new NotSeparable(2, parseWeights("0 0 0 0")))).isFalse();
    assertThat(XOR.proves(new NotSeparable(2, List.of()))).isFalse();
    assertThat(XOR.proves(new NotSeparable(2, List.of(new WeightedRow(-1, BigFraction.ONE)))))
        .isFalse();
  }

  @Test
  void rejectsAWitnessThatCancelsOnlyWithANegativeWeight() {
    Checker line = new Checker(Dataset.of(new double[][] {{1}, {2}, {3}}, 0, 1, 1), true);

    assertThat(line.proves(new NotSeparable(4, parseWeights("1/2 1 -1/2")))).isFalse();
  }

  @Test
  void rejectsAWitnessThatNearlyCancelsOrUnderstatesTheRadius() {
    assertThat(
            XOR.proves(new NotSeparable(2, parseWeights("250001/1000000 249999/1000000 1/4 1/4"))))
        .isFalse();
    assertThat(XOR.proves(new NotSeparable(1.7, parseWeights(QUARTERS)))).isFalse();
    assertThat(XOR.proves(new Undecided("No reason."))).isFalse();
  }

  @Test
  void isExactUnderCancellation() {
    for (int thousandths = 100; thousandths < 200; thousandths++) {
      // The last row scores exactly 0, but in doubles up to 1E-7, which is above the first's 1E-12.
      double[] tied = {
        Double.parseDouble("1000000000." + thousandths),
        0.3,
        Double.parseDouble("1000000000." + (thousandths + 300))
      };
      Checker checker =
          new Checker(Dataset.of(new double[][] {{1, 1, 1.999999999999}, tied}, 1, 1), false);

      assertThat(
              checker.proves(createSeparable("1 1 -1 0", 2e9, 0, 9, Double.POSITIVE_INFINITY, "1")))
          .isFalse();
      assertThat(
              checker.proves(createSeparable("2 1 -1 0", 2e9, 0, 9, Double.POSITIVE_INFINITY, "1")))
          .isTrue();
    }
  }

  @Test
  void findsTheLongestRowWhereDoublesMisorderTwo() {
    for (int k = 101; k < 200; k++) {
      // By Pythagoras the second row is marginally longer.
      double[] sides =
          IntStream.of(3 * k, 4 * k, 5 * k)
              .mapToDouble(side -> Double.parseDouble(side + "e30"))
              .toArray();
      Checker checker =
          new Checker(
              Dataset.of(new double[][] {{sides[2], 0, 0}, {sides[0], sides[1], 1}}, 1, 1), false);

      assertThat(
              checker.proves(
                  createSeparable("1 0 0 0", sides[2], 0, 1e40, Double.POSITIVE_INFINITY, "1")))
          .isFalse();
      assertThat(
              checker.proves(
                  createSeparable("1 0 0 0", 1e34, 0, 1e40, Double.POSITIVE_INFINITY, "1")))
          .isTrue();
    }
  }

  @Test
  void worksBeyondTheRangeOfDoubles() {
    assertThat(PAIR.proves(createSeparable("2e400 0 0", 5, 3, 3, 3, HALVES))).isTrue();
    assertThat(
            PAIR.proves(
                createSeparable("4e400 3e400 0", 5, 0, 3, Double.POSITIVE_INFINITY, HALVES)))
        .isFalse();
    assertThat(
            PAIR.proves(
                createSeparable("4e400 -3e400 0", 5, 0, 3, Double.POSITIVE_INFINITY, HALVES)))
        .isFalse();

    Checker tiny = new Checker(Dataset.of(new double[][] {{1e-200}, {2e-200}}, 0, 1), false);
    assertThat(tiny.proves(new NotSeparable(2e-200, parseWeights("2/3 1/3")))).isTrue();
    assertThat(tiny.proves(new NotSeparable(1.5e-200, parseWeights("2/3 1/3")))).isFalse();

    Checker origin = new Checker(Dataset.of(new double[1][1], 1), false);
    assertThat(origin.proves(new NotSeparable(0, parseWeights("1")))).isTrue();
  }

  @Test
  void isExactUnderRounding() {
    // In doubles the second row scores 5.6E-17 and the first 0. As decimals, they score 1E-17 and
    // 0.
    Checker tie =
        new Checker(
            Dataset.of(new double[][] {{0.3, 0, 1e-17}, {0, 0.1, 0}, {-9, 0, 0}}, 1, 1, 0), true);
    assertThat(tie.proves(createSeparable("1 3 1 -0.3", 10, 0, 99, Double.POSITIVE_INFINITY, "1")))
        .isFalse();

    // The second row is longer, but both norms round to the same double.
    Checker radii =
        new Checker(Dataset.of(new double[][] {{0.5, 0, 0}, {0.3, 0.4, 1e-10}}, 1, 1), false);
    assertThat(radii.proves(createSeparable("1 0 0 0", 0.5, 0, 1, Double.POSITIVE_INFINITY, "1")))
        .isFalse();
    assertThat(
            radii.proves(createSeparable("1 0 0 0", 0.50001, 0, 1, Double.POSITIVE_INFINITY, "1")))
        .isTrue();
  }
}
