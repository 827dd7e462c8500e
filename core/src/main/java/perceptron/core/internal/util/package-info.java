/** Validation, decimals, random streams and threads. Not public API. */
@NullMarked
package perceptron.core.internal.util;

import org.jspecify.annotations.NullMarked;
