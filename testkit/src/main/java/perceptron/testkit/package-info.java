/** The contract test that any learner must pass. */
@NullMarked
package perceptron.testkit;

import org.jspecify.annotations.NullMarked;
