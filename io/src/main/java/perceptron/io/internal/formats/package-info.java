/** Detects the format of a file, and opens it with the matching parser. Not public API. */
@NullMarked
package perceptron.io.internal.formats;

import org.jspecify.annotations.NullMarked;
