/** The playground's server. */
@NullMarked
package perceptron.report.internal.playground;

import org.jspecify.annotations.NullMarked;
