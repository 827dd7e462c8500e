package perceptron.dual.internal;

import perceptron.core.internal.filter.MarginFilter;
import perceptron.core.internal.training.ScoreFunction;

/**
 * The score f(x) = Σᵢ αᵢyᵢK(xᵢ, x) + b. Where it keeps each training row's score up to date, a
 * visit is one comparison, and those scores are its own filter.
 */
public interface DualFunction extends ScoreFunction, MarginFilter {
  /** αᵢyᵢ += amount and b += amount. */
  void addToCoefficient(double amount, int i);

  /** Adds factor·Gᵢⱼ to the score that it keeps for each row j, if it keeps any. */
  void addGramRow(double factor, int i);
}
