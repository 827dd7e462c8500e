/**
 * Runs the benchmarks for {@code perceptron bench}, and turns their results into tables and charts.
 */
@NullMarked
package perceptron.bench.study;

import org.jspecify.annotations.NullMarked;
