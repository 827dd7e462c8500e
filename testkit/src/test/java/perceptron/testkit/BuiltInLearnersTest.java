package perceptron.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Learners;

@ParameterizedClass
@MethodSource("listInstalledLearners")
class BuiltInLearnersTest extends LearnerContract {
  private final String name;

  BuiltInLearnersTest(String name) {
    this.name = name;
  }

  static List<String> listInstalledLearners() {
    List<String> names = Learners.installed().all().stream().map(Learner::name).toList();
    assertThat(names).hasSizeGreaterThanOrEqualTo(12);
    return names;
  }

  @Override
  protected Learner learner() {
    return Learners.installed().named(name);
  }
}
