package perceptron.testkit;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import perceptron.core.Dataset;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.Trainer;
import perceptron.core.learners.Learner;
import perceptron.core.learners.StepLearner;
import perceptron.core.learners.Visit;

/** A rule may have no meaning for row weights, and still satisfy the contract. */
class UnweightedLearnerTest {
  private record UnweightedLearner(String name, String summary) implements StepLearner {
    @Override
    public double step(Visit visit) {
      return 1;
    }

    @Override
    public boolean takesRowWeights() {
      return false;
    }
  }

  private static final Learner LEARNER =
      new UnweightedLearner("unweighted", "takes no row weights");

  private final LearnerContract contract =
      new LearnerContract() {
        @Override
        protected Learner learner() {
          return LEARNER;
        }
      };

  @Test
  void contractAcceptsTheRejection() {
    assertThatCode(contract::rowWeightsAffectRun).doesNotThrowAnyException();
    assertThatCode(contract::sameSeedGivesSameModel).doesNotThrowAnyException();
  }

  @Test
  void weightsAreRejectedInBatchAndOnline() {
    Dataset data = contract.easyData(2);
    Trainer trainer = new PrimalTrainer(Options.defaults().withLearner(LEARNER));

    assertThatThrownBy(() -> trainer.fit(ContractDatasets.addRowWeights(data)))
        .hasMessageContaining("no row weights");
    assertThatThrownBy(
            () -> trainer.online(data.schema()).learn(data.rows().get(0), data.label(0), 2))
        .hasMessageContaining("no row weights");
  }
}
