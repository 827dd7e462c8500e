package perceptron.report.internal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import perceptron.core.Kernel;
import perceptron.core.Options;
import perceptron.core.StopReason;
import perceptron.core.internal.util.NumberFormatter;

/** Counts, shares and outcomes in words, the same in every locale. */
public final class Wording {
  private Wording() {}

  /** The learner and any kernel, each with its parameters: pa1 C=0.1, rbf kernel gamma=2. */
  public static String setting(Options options) {
    Kernel kernel = options.kernel();
    return options.learner().name()
        + values(options.parameters())
        + (kernel.isLinear() ? "" : ", " + kernel.name() + " kernel" + values(kernel.parameters()));
  }

  private static String values(Map<String, Double> values) {
    return values.entrySet().stream()
        .map(each -> " " + each.getKey() + "=" + NumberFormatter.format(each.getValue(), 6))
        .collect(Collectors.joining());
  }

  public static String work(long updates, long epochs) {
    return "after " + count(updates, "update") + " in " + count(epochs, "epoch");
  }

  public static String outcome(StopReason stop, long updates, long epochs) {
    String work = work(updates, epochs);
    return switch (stop) {
      case CONVERGED -> "Converged " + work + ".";
      case STALLED -> "Stalled " + work + ": no row triggers an update, but errors remain.";
      case NOT_SEPARABLE -> "Not separable: stopped " + work + ".";
      case EPOCH_LIMIT -> "Stopped at the epoch limit, " + work + ".";
      case UPDATE_LIMIT -> "Stopped at the update limit, " + work + ".";
      case INTERRUPTED -> "Interrupted " + work + ".";
    };
  }

  public static String seconds(Duration time) {
    return NumberFormatter.format(time.toNanos() / 1e9, 2);
  }

  /** 1,518.4, for a number of at least 0. */
  public static String tenths(double value) {
    long tenths = Math.round(10 * value);
    return count(tenths / 10) + "." + tenths % 10;
  }

  /** An upper bound on a count: 117 updates, 1.446E+16 updates. */
  public static String most(double bound, String noun) {
    if (bound < 1e12) {
      return count((long) bound, noun);
    }
    return (Double.isFinite(bound) ? NumberFormatter.formatRoundedUp(bound, 4) : "over 1E+308")
        + " "
        + noun
        + "s";
  }

  /** 1,518. */
  public static String count(long number) {
    return Long.toString(number).replaceAll("\\B(?=(\\d{3})+$)", ",");
  }

  /** 1 row, 2 rows. */
  public static String count(long number, String noun) {
    return count(number) + " " + noun + (number == 1 ? "" : "s");
  }

  /** 97.5 %, and never 100.0 % for less than all. A share of nothing is a dash. */
  public static String percent(double share) {
    if (Double.isNaN(share)) {
      return "-";
    }
    double shown = share < 1 ? Math.min(99.9, 100 * share) : 100;
    return BigDecimal.valueOf(shown).setScale(1, RoundingMode.HALF_UP) + " %";
  }
}
