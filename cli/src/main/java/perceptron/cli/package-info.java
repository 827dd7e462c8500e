/** The {@code perceptron} command: it parses, calls the libraries, and prints. */
@NullMarked
package perceptron.cli;

import org.jspecify.annotations.NullMarked;
