package perceptron.examples;

import perceptron.core.learners.Learner;
import perceptron.testkit.LearnerContract;

class ThermalContractTest extends LearnerContract {
  @Override
  protected Learner learner() {
    return new Thermal();
  }
}
