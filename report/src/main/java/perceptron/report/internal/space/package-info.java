/** Where rows and boundaries fall in a picture, for plots and pages alike. */
@NullMarked
package perceptron.report.internal.space;

import org.jspecify.annotations.NullMarked;
