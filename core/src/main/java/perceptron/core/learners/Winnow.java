package perceptron.core.learners;

import java.util.Arrays;
import java.util.List;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;
import perceptron.core.Row;
import perceptron.core.Start;
import perceptron.core.Ties;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.core.learners.Parameter.Range;

/**
 * Winnow (Littlestone 1988), for d features of 0 or 1. The weights start at 1, and a row is
 * positive if w·x ≥ d. A false negative doubles the weights of its features, and a false positive
 * halves them. The model holds that fixed threshold as a bias of −d.
 */
public final class Winnow implements WeightLearner {
  public static final Parameter FACTOR =
      Parameter.of("factor", "multiplies or divides a weight", Range.POSITIVE, 2, 1.2);

  @Override
  public String name() {
    return "winnow";
  }

  @Override
  public String summary() {
    return "doubles and halves weights; for 0/1 features";
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(FACTOR);
  }

  @Override
  public void start(Options options, double[] w) {
    int d = w.length - 1;
    Arrays.fill(w, 1);
    w[d] = -d;
  }

  @Override
  public void update(Visit visit, double[] w) {
    double factor = StrictMath.pow(visit.get(FACTOR), visit.y() * visit.rate());
    Row x = visit.x();
    for (int k = 0; k < x.stored(); k++) {
      if (x.value(k) == 1) {
        // A weight that underflowed to 0 could never increase again.
        w[x.column(k)] = Math.max(Double.MIN_NORMAL, w[x.column(k)] * factor);
      }
    }
  }

  @Override
  public Ties ties() {
    return Ties.POSITIVE;
  }

  @Override
  public void check(Options options) {
    if (options.get(FACTOR) <= 1) {
      throw new InvalidInputException(
          "Winnow's factor must be above 1, but is "
              + NumberFormatter.format(options.get(FACTOR))
              + ".");
    }
    if (options.standardize()) {
      throw new InvalidInputException(
          "Winnow needs features of 0 or 1, so they cannot be standardised.");
    }
    if (!options.bias() || !options.start().equals(Start.zero())) {
      throw new InvalidInputException(
          "Winnow always starts from weights of 1 and a fixed threshold, so it takes no start, and requires bias=true.");
    }
  }

  @Override
  public void checkRow(Row x) {
    for (int k = 0; k < x.stored(); k++) {
      if (x.value(k) != 0 && x.value(k) != 1) {
        throw new InvalidInputException(
            "Winnow needs features of 0 or 1, and feature %s is %s."
                .formatted(x.column(k) + 1, NumberFormatter.format(x.value(k))));
      }
    }
  }
}
