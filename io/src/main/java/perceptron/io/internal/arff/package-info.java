/** Parses the ARFF format. Not public API. */
@NullMarked
package perceptron.io.internal.arff;

import org.jspecify.annotations.NullMarked;
