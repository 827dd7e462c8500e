/** The primal form as a textbook writes it, to read and to compare against. */
@NullMarked
package perceptron.core.reference;

import org.jspecify.annotations.NullMarked;
