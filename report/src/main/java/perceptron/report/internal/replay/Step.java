package perceptron.report.internal.replay;

import perceptron.core.Model;
import perceptron.report.internal.Wording;
import perceptron.report.internal.space.Exhibit;

/**
 * An update that a {@link Rerun} kept.
 *
 * @param count its place among the updates of all classes, from 1
 * @param afterGap whether the update before it was left out
 * @param k its place among those of its own score
 * @param scorer the place of that score in a model
 * @param alphas that score's α for each row, after the update. Later updates change the array.
 */
@SuppressWarnings("ArrayRecordComponent") // A copy would cost a pass over the rows.
record Step(
    long count,
    boolean afterGap,
    long k,
    long epoch,
    int row,
    int scorer,
    double y,
    double score,
    boolean mistake,
    double alphaBefore,
    double[] alphas,
    Model before,
    Model after) {

  String caption(Exhibit exhibit) {
    return "Update %s of %s: row %s, epoch %s"
        .formatted(
            Wording.count(count),
            Wording.count(exhibit.run().updates()),
            exhibit.data().rowNumber(row),
            Wording.count(epoch));
  }
}
