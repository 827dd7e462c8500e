/** Selects the columns of a table, and infers and validates their kinds. Not public API. */
@NullMarked
package perceptron.io.internal.schema;

import org.jspecify.annotations.NullMarked;
