package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.theory.Certificate.NotSeparable;
import perceptron.theory.Certificate.Separable;

class GeneratorsTest {
  @Property(tries = 150)
  void marginMatchesTheArgument(
      @ForAll @IntRange(min = 2, max = 80) int rows,
      @ForAll @IntRange(min = 1, max = 12) int features,
      @ForAll @IntRange(min = 1, max = 9) int digit,
      @ForAll @IntRange(min = 1, max = 9) int decimalPlaces,
      @ForAll long seed) {
    double margin = Double.parseDouble(digit + "e-" + decimalPlaces);

    Separable certificate =
        (Separable) new Certifier().certify(Generators.separable(rows, features, margin, seed));

    assertThat(certificate.marginLower()).isGreaterThanOrEqualTo(margin);
    assertThat(certificate.marginUpper()).isLessThanOrEqualTo(1.001 * margin);
    assertThat(certificate.radius()).isLessThanOrEqualTo(1.001 * Math.sqrt(2));
  }

  @Test
  void eachShapeLabelsItsRowsAsDescribed() {
    Dataset xor = Generators.xor(200, 1);
    Dataset circles = Generators.circles(200, 1);
    Dataset marks = Generators.examMarks(200, 1);

    for (int i = 0; i < 200; i++) {
      assertThat(xor.label(i)).isEqualTo(xor.row(i)[0] * xor.row(i)[1] < 0 ? "1" : "-1");
      assertThat(circles.label(i))
          .isEqualTo(Math.hypot(circles.row(i)[0], circles.row(i)[1]) < 0.6 ? "1" : "-1");
      assertThat(marks.label(i)).isEqualTo(marks.row(i)[0] + marks.row(i)[1] >= 120 ? "1" : "0");
    }
    assertThat(new Certifier().certify(xor)).isInstanceOf(NotSeparable.class);
    assertThat(new Certifier().certify(circles)).isInstanceOf(NotSeparable.class);
  }

  @Test
  void noiseFlipsTheGivenFractionAndKeepsThePositiveClass() {
    Dataset clean = Generators.examMarks(200, 1).withPositive("0");

    Dataset noisy = Generators.withNoise(clean, 0.05, 1);

    assertThat(IntStream.range(0, 200).filter(i -> !noisy.label(i).equals(clean.label(i))))
        .hasSize(10);
    assertThat(noisy.classes()).isEqualTo(clean.classes());
    assertThat(noisy.schema()).isEqualTo(clean.schema());
  }

  @Test
  void seedGivesTheSameRowsOnEveryJdk() {
    assertThat(Generators.separable(3, 2, 0.1, 1).matrix().data)
        .containsExactly(-0.02855, 0.09585, -0.4876, 0.71705, 0.02855, -0.09585);
    assertThat(Generators.separable(3, 2, 0.1, 2).matrix().data)
        .isNotEqualTo(Generators.separable(3, 2, 0.1, 1).matrix().data);
  }

  @Test
  void invalidArgumentsAreRejected() {
    List<ThrowingCallable> requests =
        List.of(
            () -> Generators.separable(1, 2, 0.1, 1),
            () -> Generators.separable(9, 0, 0.1, 1),
            () -> Generators.separable(9, 2, 1, 1),
            () -> Generators.separable(Integer.MAX_VALUE, Integer.MAX_VALUE, 0.1, 1),
            () -> Generators.hadamard(6, 1),
            () -> Generators.withNoise(Generators.xor(4, 1), 1.5, 1));

    requests.forEach(
        request -> assertThatThrownBy(request).isInstanceOf(InvalidInputException.class));
  }

  @Test
  void noiseKeepsTheRowsStorageWeightsAndNumbers() {
    Dataset data =
        Generators.circles(4, 1)
            .sparse()
            .withRowWeights(1, 2, 3, 4)
            .withRowNumbers(new int[] {5, 6, 7, 8});

    Dataset noisy = Generators.withNoise(data, 0.25, 1);

    assertThat(noisy.rows().isSparse()).isTrue();
    assertThat(noisy.rowWeight(2)).isEqualTo(3);
    assertThat(noisy.rowNumber(2)).isEqualTo(7);
  }
}
