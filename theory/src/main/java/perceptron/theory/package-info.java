/** Proves whether data is separable, finds its margin and Novikoff's bound, and generates data. */
@NullMarked
package perceptron.theory;

import org.jspecify.annotations.NullMarked;
