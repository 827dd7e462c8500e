package perceptron.dual;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import perceptron.core.Hyperplane;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.StopReason;
import perceptron.core.Ties;
import perceptron.core.internal.util.RandomStreams;

/**
 * The oracle: the perceptron in exact decimals, one row at a time, with no optimisation. It shares
 * only its random numbers with the real trainers.
 */
final class ExactPerceptronOracle {
  final List<Integer> updatedRows = new ArrayList<>();
  final BigDecimal[] w;
  final StopReason stop;
  long epochs;
  long mistakes;
  boolean hasTie;

  /** zᵢ = yᵢ(xᵢ, 1), so that the bias is the last weight. */
  private final BigDecimal[][] z;

  private final int[] y;
  private final Options options;
  private RandomStreams random;
  private final long maxUpdates;

  ExactPerceptronOracle(double[][] x, int[] y, Hyperplane start, Options options) {
    int d = x[0].length;
    this.y = y;
    this.options = options;

    this.maxUpdates = options.maxEpochs().orElseThrow() * x.length;
    z = new BigDecimal[x.length][d + 1];
    w = new BigDecimal[d + 1];
    for (int j = 0; j <= d; j++) {
      w[j] = toDecimal(j < d ? start.weights()[j] : start.bias());
      for (int i = 0; i < x.length; i++) {
        z[i][j] = toDecimal(y[i] * (j < d ? x[i][j] : options.bias() ? 1 : 0));
      }
    }
    stop = options.order().makesPasses() ? runEpochs() : runSelections();
  }

  static BigDecimal toDecimal(double value) {
    BigDecimal binary = new BigDecimal(value);
    for (int digits = 1; digits <= 15; digits++) {
      BigDecimal decimal = binary.round(new MathContext(digits));
      if (Double.parseDouble(decimal.toString()) == value) {
        return decimal;
      }
    }
    return binary;
  }

  private StopReason runEpochs() {
    int[] rows = IntStream.range(0, z.length).toArray();
    Order order = options.order();
    while (epochs < options.maxEpochs().orElseThrow()) {
      if (order == Order.SHUFFLED || (order == Order.SHUFFLED_ONCE && epochs == 0)) {
        Arrays.sort(rows);
        RandomStreams.forOrder(options.seed(), epochs).shuffle(rows);
      }
      int before = updatedRows.size();
      for (int i : rows) {
        while (isMistake(i)) {
          if (updatedRows.size() == maxUpdates) {
            epochs += updatedRows.size() > before ? 1 : 0;
            return StopReason.EPOCH_LIMIT;
          }
          update(i);
          if (order != Order.REPEAT) {
            break;
          }
        }
      }
      epochs++;
      if (updatedRows.size() == before) {
        return StopReason.CONVERGED;
      }
    }
    return StopReason.EPOCH_LIMIT;
  }

  private StopReason runSelections() {
    while (true) {
      epochs = (updatedRows.size() + z.length - 1L) / z.length;
      if (updatedRows.size() % z.length == 0) {
        random = RandomStreams.forOrder(options.seed(), epochs);
      }
      int[] mistakes = IntStream.range(0, z.length).filter(this::isMistake).toArray();
      if (mistakes.length == 0) {
        return StopReason.CONVERGED;
      }
      if (updatedRows.size() == maxUpdates) {
        return StopReason.EPOCH_LIMIT;
      }
      update(
          switch (options.order()) {
            case RESTART -> mistakes[0];
            case WORST ->
                Arrays.stream(mistakes)
                    .reduce((a, b) -> computeMargin(b).compareTo(computeMargin(a)) < 0 ? b : a)
                    .orElseThrow();
            default -> sampleMistake(mistakes);
          });
    }
  }

  private int sampleMistake(int[] mistakes) {
    for (int draw = 0; draw < z.length / 8; draw++) {
      int i = random.nextInt(z.length);
      if (Arrays.binarySearch(mistakes, i) >= 0) {
        return i;
      }
    }
    return mistakes[random.nextInt(mistakes.length)];
  }

  private boolean isMistake(int i) {
    int sign = computeMargin(i).compareTo(toDecimal(options.learner().threshold(options)));
    hasTie |= sign == 0 && Arrays.stream(w).anyMatch(weight -> weight.signum() != 0);
    if (options.ties() == Ties.MISTAKE) {
      return sign <= 0;
    }
    int predicted = sign * y[i] >= 0 ? 1 : -1;
    return predicted != y[i];
  }

  private BigDecimal computeMargin(int i) {
    BigDecimal sum = BigDecimal.ZERO;
    for (int j = 0; j < w.length; j++) {
      sum = sum.add(w[j].multiply(z[i][j]));
    }
    return sum;
  }

  private void update(int i) {
    int sign = computeMargin(i).signum();
    mistakes += sign < 0 || (sign == 0 && (options.ties() == Ties.MISTAKE || y[i] < 0)) ? 1 : 0;
    BigDecimal rate = toDecimal(options.rate());
    for (int j = 0; j < w.length; j++) {
      w[j] = w[j].add(rate.multiply(z[i][j]));
    }
    updatedRows.add(i);
  }

  /** The rows that w misclassifies, with sign(0) = +1. */
  int countErrors() {
    return (int)
        IntStream.range(0, z.length)
            .filter(i -> (computeMargin(i).signum() * y[i] >= 0) != (y[i] > 0))
            .count();
  }

  double computeLoss() {
    return IntStream.range(0, z.length)
        .mapToObj(i -> computeMargin(i).min(BigDecimal.ZERO))
        .reduce(BigDecimal.ZERO, BigDecimal::subtract)
        .doubleValue();
  }
}
