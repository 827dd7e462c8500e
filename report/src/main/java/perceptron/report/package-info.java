/** Observers that record a run for people to read. */
@NullMarked
package perceptron.report;

import org.jspecify.annotations.NullMarked;
