package perceptron.report.internal.replay;

import java.util.Optional;
import perceptron.report.internal.Wording;

/** Chooses which of a run's updates or epochs to keep. */
final class Sampling {
  private final long total;
  private final int count;
  private int taken;
  private long next;

  /** All of them if that is no more than the most, which is taken as at least 1. */
  Sampling(long total, double most) {
    this.total = total;
    this.count = (int) Math.min((double) total, Math.max(1, most));
    advance();
  }

  /** The one to keep next, from 1. */
  long next() {
    return next;
  }

  /** Learning is fastest at first, so the gaps start at none and widen. The last is always kept. */
  void advance() {
    taken++;
    double share = (double) taken / count;
    next =
        taken > count
            ? Long.MAX_VALUE
            : taken + (long) ((double) (total - count) * (share * share) * (share * share));
  }

  /** Says so if any are left out. */
  Optional<String> note(String noun) {
    return count == total
        ? Optional.empty()
        : Optional.of(
            "The %ss shown are a sample: %s of %s, closest together at the start."
                .formatted(noun, Wording.count(count), Wording.count(total)));
  }
}
