/** The structured perceptron, for outputs such as a sentence's tags, which are too many to list. */
@NullMarked
package perceptron.core.structured;

import org.jspecify.annotations.NullMarked;
