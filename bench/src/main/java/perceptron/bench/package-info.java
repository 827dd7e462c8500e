/** JMH benchmarks, and the baselines that they measure against. */
@NullMarked
package perceptron.bench;

import org.jspecify.annotations.NullMarked;
