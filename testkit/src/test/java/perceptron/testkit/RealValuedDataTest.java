package perceptron.testkit;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import perceptron.core.Dataset;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Learners;

/** The contract on overridden data, whose sums round as those of 0s and 1s do not. */
@ParameterizedClass
@MethodSource("listLearnersExceptWinnow")
class RealValuedDataTest extends LearnerContract {
  private final String name;

  RealValuedDataTest(String name) {
    this.name = name;
  }

  static Stream<String> listLearnersExceptWinnow() {
    return BuiltInLearnersTest.listInstalledLearners().stream()
        .filter(name -> !name.equals("winnow"));
  }

  @Override
  protected Learner learner() {
    return Learners.installed().named(name);
  }

  @Override
  protected Dataset easyData(int classes) {
    Random random = new Random(2);
    int[] labels = IntStream.range(0, 30).map(row -> row % classes).toArray();
    double[][] rows = new double[labels.length][5];
    for (int row = 0; row < rows.length; row++) {
      Arrays.setAll(rows[row], column -> random.nextBoolean() ? 0 : random.nextGaussian() / 2);
      rows[row][labels[row]] += 3;
    }
    return Dataset.of(rows, labels);
  }
}
