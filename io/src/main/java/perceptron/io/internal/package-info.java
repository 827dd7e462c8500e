/** Tables, JSON and safe file handling. Not public API. */
@NullMarked
package perceptron.io.internal;

import org.jspecify.annotations.NullMarked;
