package perceptron.report.internal.replay;

import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import perceptron.core.Form;
import perceptron.core.Hyperplane;
import perceptron.core.InvalidInputException;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Observer;
import perceptron.core.PrimalTrainer;
import perceptron.core.Provenance;
import perceptron.core.Run;
import perceptron.core.StopReason;
import perceptron.core.Trainer;
import perceptron.core.Update;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.options.StartWeights;
import perceptron.dual.DualTrainer;
import perceptron.report.internal.space.Exhibit;

/**
 * Makes a run a second time, to watch it. Training is repeatable, and by now its length and its end
 * are known, so a sample can be spread over it and nothing else need be stored.
 */
final class Rerun implements Observer {
  private final Exhibit exhibit;
  private final Sampling sampling;
  private final Consumer<Step> taker;
  private final double[][] alphas;
  private Model before;
  private long count;
  private long lastKept;

  private Rerun(Exhibit exhibit, Sampling sampling, Consumer<Step> taker) {
    this.exhibit = exhibit;
    this.sampling = sampling;
    this.taker = taker;
    this.alphas = new double[exhibit.model().scorers().size()][exhibit.data().size()];
    this.before = start(exhibit);
  }

  /** Hands the sampled updates to the taker. The other observer sees the run too. */
  static void watch(Exhibit exhibit, Sampling sampling, Consumer<Step> taker, Observer other) {
    Run first = exhibit.run();
    if (first.stop() == StopReason.INTERRUPTED) {
      throw new InvalidInputException("An interrupted run cannot be replayed.");
    }
    Trainer trainer =
        first.form() == Form.DUAL
            ? new DualTrainer(exhibit.options())
            : new PrimalTrainer(exhibit.options());
    Run second = trainer.fit(exhibit.data(), new Rerun(exhibit, sampling, taker).and(other));
    if (!second.updateCounts().equals(first.updateCounts()) || second.epochs() != first.epochs()) {
      throw new InvalidInputException(
          "Training on these rows does not repeat the run, so it cannot be replayed. Give a run from fit, and the rows that it was made on.");
    }
  }

  /** The model before any update. Under a kernel it is 0, which any kind of model can be. */
  static LinearModel start(Exhibit exhibit) {
    Model model = exhibit.model();
    Hyperplane start = StartWeights.createHyperplane(exhibit.options(), exhibit.data().dimension());
    return new LinearModel(
        new Provenance(
            model.schema(), model.classes(), model.scaling().orElse(null), null, List.of()),
        Collections.nCopies(model.scorers().size(), start));
  }

  @Override
  public void onUpdate(Update update) {
    int scorer = alphas.length == 1 ? 0 : update.classIndex();
    int row = update.row();
    double alphaBefore = alphas[scorer][row];
    alphas[scorer][row] = update.alpha();
    if (++count == sampling.next()) {
      Model after = update.workingModel();
      taker.accept(
          new Step(
              count,
              count > lastKept + 1,
              OptionTraits.isJoint(exhibit.options()) ? count : update.number(),
              update.epoch(),
              row,
              scorer,
              exhibit.data().classIndex(row) == update.classIndex() ? 1 : -1,
              update.score(),
              update.isMistake(),
              alphaBefore,
              alphas[scorer],
              before,
              after));
      before = after;
      lastKept = count;
      sampling.advance();
    } else if (count + 1 == sampling.next()) {
      before = update.workingModel();
    }
  }
}
