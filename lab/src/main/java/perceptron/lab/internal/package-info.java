/** Not public API. */
@NullMarked
package perceptron.lab.internal;

import org.jspecify.annotations.NullMarked;
