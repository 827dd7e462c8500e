package consumer;

import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.learners.Learners;

/** Trains the textbook's example, with a learner that is found as a service. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    double[][] rows = {{3, 3}, {4, 3}, {1, 1}};
    Options options = Options.defaults().withLearner(Learners.installed().named("classic"));
    System.out.println(new PrimalTrainer(options).fit(rows, +1, +1, -1).model());
  }
}
