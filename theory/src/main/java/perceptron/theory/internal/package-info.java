/** The solvers that propose certificates. Not public API. */
@NullMarked
package perceptron.theory.internal;

import org.jspecify.annotations.NullMarked;
