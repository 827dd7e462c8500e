package perceptron.report.internal.replay;

import perceptron.core.Model;
import perceptron.core.Rows;
import perceptron.core.SupportModel;
import perceptron.core.VotedModel;
import perceptron.report.internal.space.DataSpace;
import perceptron.report.internal.space.Exhibit;

/**
 * How much of a run to show. The limits count work, never time, so a run always gives one page.
 *
 * @param fewest the updates to show whatever they cost
 * @param work about the multiplications to spend on updates, and as many again on epochs
 * @param proof the most multiplications to spend on certificates
 * @param cells on a side of the mesh for a boundary that is not straight
 */
public record Detail(int fewest, int updates, int epochs, double work, double proof, int cells) {
  public static final Detail REPORT = new Detail(20, 2_000, 400, 1.5e9, 2e9, 56);

  static final Detail FILM = new Detail(12, 60, 0, 1.5e9, 0, 80);

  /** What fetching a row, or following a contour past it, costs beside its sums. */
  private static final double PER_ROW = 100;

  /** What it costs to work a weight out, and to copy it into a model. */
  private static final double PER_WEIGHT = 20;

  /** Products of dense rows are made this many at a time. */
  private static final double LANES = 8;

  /** The updates that can be afforded. Each needs the models before and after it. */
  double updatesFor(Exhibit exhibit, DataSpace space) {
    boolean linear = exhibit.options().kernel().isLinear();
    double terms = linear ? 1 : termsOf(exhibit.model());
    double weights = (double) exhibit.model().scorers().size() * exhibit.data().dimension();
    double each =
        (space.probes() + terms) * perRow(exhibit, terms)
            + (linear ? PER_WEIGHT * weights : 0)
            + exhibit.data().size();
    return Math.max(fewest, Math.min(updates, work / (2 * each)));
  }

  /** The epochs that can be afforded. Each needs a pass over the rows. */
  double epochsFor(Exhibit exhibit) {
    Model model = exhibit.model();
    double votes = model instanceof VotedModel ? (double) exhibit.run().updates() : 0;
    double each = exhibit.data().size() * (perRow(exhibit, termsOf(model)) + votes);
    return Math.min(epochs, Math.max(2, work / each));
  }

  private static double termsOf(Model model) {
    return model instanceof SupportModel kept ? kept.support().size() : 1;
  }

  private static double perRow(Exhibit exhibit, double terms) {
    Rows rows = exhibit.data().rows();
    double stored = (double) rows.stored() / rows.size() / (rows.isSparse() ? 1 : LANES);
    int scores = exhibit.model().scorers().size();
    return scores * PER_ROW + (terms == 1 ? stored * scores : terms * (stored + 2 * scores));
  }
}
