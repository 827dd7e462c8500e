/** What the formats share: cells, lines, blocks and header detection. Not public API. */
@NullMarked
package perceptron.io.internal.table;

import org.jspecify.annotations.NullMarked;
