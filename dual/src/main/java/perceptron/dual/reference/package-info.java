/** The dual form as a textbook writes it, to read and to compare against. */
@NullMarked
package perceptron.dual.reference;

import org.jspecify.annotations.NullMarked;
