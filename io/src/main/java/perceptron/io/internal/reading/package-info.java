/** Encodes parsed lines as labelled rows. Not public API. */
@NullMarked
package perceptron.io.internal.reading;

import org.jspecify.annotations.NullMarked;
