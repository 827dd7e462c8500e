/** Labels, missing values, and the encoding of columns as features. Not public API. */
@NullMarked
package perceptron.core.internal.data;

import org.jspecify.annotations.NullMarked;
