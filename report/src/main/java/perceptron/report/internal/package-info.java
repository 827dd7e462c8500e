/** Lays tables out as text, Markdown and LaTeX. Not public API. */
@NullMarked
package perceptron.report.internal;

import org.jspecify.annotations.NullMarked;
