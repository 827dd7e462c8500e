/** Short numbered programs, one lesson each. */
@NullMarked
package perceptron.examples;

import org.jspecify.annotations.NullMarked;
