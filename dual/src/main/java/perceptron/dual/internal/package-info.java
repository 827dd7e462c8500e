/** The dual perceptron, its score functions and the Gram matrix. Not public API. */
@NullMarked
package perceptron.dual.internal;

import org.jspecify.annotations.NullMarked;
