/** The update rules, and the interfaces through which anyone can add one. */
@NullMarked
package perceptron.core.learners;

import org.jspecify.annotations.NullMarked;
