/** Every feature as a job that can be timed, with generated files to time it on. */
@NullMarked
package perceptron.bench.jobs;

import org.jspecify.annotations.NullMarked;
