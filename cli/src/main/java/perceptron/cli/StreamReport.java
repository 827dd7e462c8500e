package perceptron.cli;

import com.google.gson.JsonObject;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import perceptron.core.Evaluation;
import perceptron.core.StreamRun;
import perceptron.report.internal.Wording;

/** What {@code train --stream} prints. It has no figure for each row, since it keeps none. */
record StreamReport(String fileName, StreamRun run, @Nullable Evaluation test) {
  @Override
  public String toString() {
    ModelSummary model = new ModelSummary(run.model());
    OptionalLong errors = run.trainingErrors();
    return Wording.outcome(run.stop(), run.updates(), run.epochs())
        + "\n\n"
        + model
        + "\n"
        + model.facts(fileName, run.rows(), run.missingValues())
        + (errors.isPresent()
            ? RunSummary.errors(errors.getAsLong(), run.trainingRows())
            : Layout.fact("Training errors", "not counted, since that takes one more pass"))
        + RunSummary.formatMistakes(run.mistakes(), run.model())
        + Layout.fact(
            "Run",
            "streamed in file order, float arithmetic, " + Wording.seconds(run.time()) + " s")
        + (test == null ? "" : "\n" + EvaluationSummary.of("Test accuracy", test));
  }

  JsonObject toJson() {
    JsonObject json = JsonResults.of(run);
    if (test != null) {
      json.add("test", JsonResults.of(test));
    }
    return json;
  }
}
