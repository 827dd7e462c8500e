package perceptron.examples;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import perceptron.core.Dataset;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.Update;
import perceptron.theory.Certificate;
import perceptron.theory.Certifier;
import perceptron.theory.Generators;

class ThermalTheoremTest {
  /** Each step is at most 1 and on a mistake, so Novikoff's proof bounds their sum. */
  @Property(seed = "1992", tries = 50)
  void theStepsAddUpToAtMostTheBound(@ForAll @IntRange(min = 2, max = 6) int d, @ForAll long seed) {
    Dataset data = Generators.separable(40, d, 0.2, seed);
    double bound = ((Certificate.Separable) new Certifier().certify(data)).bound();
    double[] alpha = new double[data.size()];
    Observer steps =
        new Observer() {
          @Override
          public void onUpdate(Update update) {
            alpha[update.row()] = update.alpha();
          }
        };

    new PrimalTrainer(Options.defaults().withLearner(new Thermal())).fit(data, steps);

    double sum = Arrays.stream(alpha).sum();
    assertTrue(sum > 0 && sum <= bound, sum + " against " + bound);
  }
}
