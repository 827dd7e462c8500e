/** Turns a picture into SVG, PNG or GIF. */
@NullMarked
package perceptron.report.internal.drawing;

import org.jspecify.annotations.NullMarked;
