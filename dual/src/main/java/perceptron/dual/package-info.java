/**
 * Kernels and their learners, the Gram matrix, the dual trainer, and a trainer that picks the
 * cheaper form.
 */
@NullMarked
package perceptron.dual;

import org.jspecify.annotations.NullMarked;
