/** Repeats a run, and works out all that its page shows. */
@NullMarked
package perceptron.report.internal.replay;

import org.jspecify.annotations.NullMarked;
