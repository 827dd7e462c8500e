/** Scoring with kernels, and moving a model to another schema. Not public API. */
@NullMarked
package perceptron.core.internal.model;

import org.jspecify.annotations.NullMarked;
