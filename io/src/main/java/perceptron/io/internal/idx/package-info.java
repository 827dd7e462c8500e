/** Reads the IDX format. Not public API. */
@NullMarked
package perceptron.io.internal.idx;

import org.jspecify.annotations.NullMarked;
