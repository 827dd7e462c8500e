package perceptron.theory.internal;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import perceptron.theory.WeightedRow;

/**
 * A solver's result, before verification.
 *
 * @param rows the support of the point of the convex hull nearest to the origin
 * @param weights their unnormalised weights, all positive
 * @param separator w in any scale, or empty if that point is numerically the origin
 */
public record CertificateCandidate(
    List<Integer> rows, List<BigInteger> weights, List<BigDecimal> separator) {
  public boolean hasSeparator() {
    return !separator.isEmpty();
  }

  /** The rows in file order, with weights that sum to 1. */
  public List<WeightedRow> toWeightedRows() {
    BigInteger total = weights.stream().reduce(BigInteger.ZERO, BigInteger::add);
    return IntStream.range(0, rows.size())
        .mapToObj(k -> new WeightedRow(rows.get(k), BigFraction.of(weights.get(k), total)))
        .sorted(Comparator.comparingInt(WeightedRow::row))
        .toList();
  }
}
