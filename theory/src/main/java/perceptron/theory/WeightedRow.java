package perceptron.theory;

import org.apache.commons.numbers.fraction.BigFraction;

/**
 * A row and its exact weight in a convex combination.
 *
 * @param row the row's index, from 0
 */
public record WeightedRow(int row, BigFraction weight) {
  /** The weight in lowest terms, such as {@code 1/4} or {@code 1}. */
  public String fraction() {
    return weight.toString().replace(" ", "");
  }
}
