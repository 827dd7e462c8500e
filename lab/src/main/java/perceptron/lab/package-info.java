/** Experiments: a run beside its theory, the default recipe, tuning and comparing. */
@NullMarked
package perceptron.lab;

import org.jspecify.annotations.NullMarked;
