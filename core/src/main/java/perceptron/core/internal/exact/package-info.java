/** Weights whose margins have an exact sign. Not public API. */
@NullMarked
package perceptron.core.internal.exact;

import org.jspecify.annotations.NullMarked;
