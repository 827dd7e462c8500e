/** Parses delimited text. Not public API. */
@NullMarked
package perceptron.io.internal.csv;

import org.jspecify.annotations.NullMarked;
