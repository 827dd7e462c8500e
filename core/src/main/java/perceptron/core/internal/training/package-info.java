/** The training loop, and the perceptrons that it runs. Not public API. */
@NullMarked
package perceptron.core.internal.training;

import org.jspecify.annotations.NullMarked;
