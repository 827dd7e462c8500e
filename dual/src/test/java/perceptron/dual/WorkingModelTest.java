package perceptron.dual;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import perceptron.core.Dataset;
import perceptron.core.Epoch;
import perceptron.core.KernelModel;
import perceptron.core.Model;
import perceptron.core.Multiclass;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Trainer;
import perceptron.core.Update;
import perceptron.core.learners.Averaged;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Pocket;

class WorkingModelTest {
  private static final double[][] ROWS = {{0, 0}, {0, 1}, {1, 0}, {1, 1}, {2, 1}, {1, 3}};

  static Stream<Options> listOptions() {
    Options threeEpochs = Options.defaults().withOrder(Order.SHUFFLED).withMaxEpochs(3);
    return Stream.of(
        threeEpochs,
        threeEpochs.withKernel(new Rbf()),
        threeEpochs.withMulticlass(Multiclass.JOINT).withStandardize(true));
  }

  @ParameterizedTest
  @MethodSource("listOptions")
  void matchesTheClassicModelAndHasNoSideEffects(Options classic) {
    for (int[] labels : new int[][] {{0, 1, 1, 0, 0, 1}, {0, 1, 2, 0, 2, 1}}) {
      Dataset data = Dataset.of(ROWS, labels);
      Model last = new AutoTrainer(classic).fit(data).model();
      for (Learner learner : List.of(new Averaged(), new Pocket())) {
        Trainer trainer = new AutoTrainer(classic.withLearner(learner));
        List<Model> workingModels = new ArrayList<>();
        Observer observer =
            new Observer() {
              @Override
              public void onUpdate(Update update) {
                workingModels.add(update.workingModel());
              }
            };

        assertThat(trainer.fit(data, observer).model()).isEqualTo(trainer.fit(data).model());
        assertThat(workingModels.get(workingModels.size() - 1).scores(data.rows()))
            .isDeepEqualTo(last.scores(data.rows()));
      }
    }
  }

  @Test
  void budgetIsEnforcedWhenObservedOrResumed() {
    Dataset data = Dataset.of(ROWS, 0, 1, 1, 0, 0, 1);
    Trainer trainer =
        new DualTrainer(
            Options.defaults()
                .withLearner(new Budget())
                .withParameter("budget", 2)
                .withKernel(new Rbf()));
    Model model = trainer.fit(data).model();

    assertThat(trainer.fit(data, Observer.ofEpochs(Epoch::errors)).model()).isEqualTo(model);
    for (int resumeCount = 0; resumeCount < 3; resumeCount++) {
      model = trainer.resume(model, data).model();
      assertThat(((KernelModel) model).support()).hasSizeLessThanOrEqualTo(2);
    }
  }
}
