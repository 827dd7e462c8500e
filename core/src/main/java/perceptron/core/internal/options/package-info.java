/** What a set of options implies: limits, the start, and invalid combinations. Not public API. */
@NullMarked
package perceptron.core.internal.options;

import org.jspecify.annotations.NullMarked;
