/** The inner loops, as scalar code and on the Vector API. Not public API. */
@NullMarked
package perceptron.core.internal.simd;

import org.jspecify.annotations.NullMarked;
