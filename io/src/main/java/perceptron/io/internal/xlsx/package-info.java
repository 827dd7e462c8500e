/** Reads xlsx workbooks. Not public API. */
@NullMarked
package perceptron.io.internal.xlsx;

import org.jspecify.annotations.NullMarked;
