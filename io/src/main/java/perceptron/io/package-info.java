/** Reads data files and sample data, and reads and writes model files. */
@NullMarked
package perceptron.io;

import org.jspecify.annotations.NullMarked;
