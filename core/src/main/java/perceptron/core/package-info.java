/** Data sets, options, the primal trainer, linear models, splits and metrics. */
@NullMarked
package perceptron.core;

import org.jspecify.annotations.NullMarked;
