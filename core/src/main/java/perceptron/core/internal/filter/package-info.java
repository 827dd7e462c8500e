/** Filters that skip the rows whose margin is provably above the threshold. Not public API. */
@NullMarked
package perceptron.core.internal.filter;

import org.jspecify.annotations.NullMarked;
