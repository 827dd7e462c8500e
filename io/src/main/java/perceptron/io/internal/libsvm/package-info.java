/** Parses the LIBSVM and SVMlight formats. Not public API. */
@NullMarked
package perceptron.io.internal.libsvm;

import org.jspecify.annotations.NullMarked;
