package perceptron.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.stream.IntStream;
import perceptron.core.Arithmetic;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Form;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Run;
import perceptron.core.StopReason;
import perceptron.core.StreamRun;
import perceptron.core.SupportModel;
import perceptron.io.internal.Json;
import perceptron.io.internal.ModelWriter;
import perceptron.lab.Distribution;
import perceptron.lab.Experiment;
import perceptron.report.Trace;

/** What {@code --json} prints for each command. */
final class JsonResults {
  private JsonResults() {}

  static JsonObject of(Experiment experiment) {
    Dataset data = experiment.data();
    Run run = experiment.run();
    Model model = run.model();
    JsonObject json = of(model, data.size(), data.missingValues());
    addLoop(json, run.form(), run.arithmetic(), run.stop(), run.epochs(), run.updates());
    json.addProperty("mistakes", run.mistakes());
    json.addProperty("trainingErrors", run.trainingErrors());
    json.add("loss", Json.number(run.loss()));
    json.add("trainSeconds", Json.seconds(run.time()));
    addWeights(json, model);
    if (model instanceof SupportModel kept) {
      json.addProperty("supportRows", kept.support().size());
    }
    json.add(
        "updateCounts",
        Json.numbers(run.updateCounts().stream().mapToDouble(Long::doubleValue).toArray()));
    json.add(
        "rowNumbers",
        Json.numbers(IntStream.range(0, data.size()).mapToDouble(data::rowNumber).toArray()));
    experiment.bound().ifPresent(bound -> json.add("bound", Json.number(bound)));
    if (data.classes().size() == 2) {
      experiment.diagnosis().ifPresent(found -> json.add("certificate", CertificateJson.of(found)));
    }
    return json;
  }

  static JsonObject of(StreamRun run) {
    JsonObject json = of(run.model(), run.rows(), run.missingValues());
    addLoop(json, Form.PRIMAL, Arithmetic.FLOAT, run.stop(), run.epochs(), run.updates());
    json.addProperty("mistakes", run.mistakes());
    json.add("trainingErrors", Json.whole(run.trainingErrors()));
    json.add("trainSeconds", Json.seconds(run.time()));
    addWeights(json, run.model());
    return json;
  }

  private static void addLoop(
      JsonObject json,
      Form form,
      Arithmetic arithmetic,
      StopReason stop,
      long epochs,
      long updates) {
    json.addProperty("form", form.toString());
    json.addProperty("arithmetic", arithmetic.toString());
    json.addProperty("stop", stop.toString());
    json.addProperty("epochs", epochs);
    json.addProperty("updates", updates);
  }

  /** The keys that any result of training begins with. */
  private static JsonObject of(Model model, long rows, long missingValues) {
    JsonObject json = new JsonObject();
    json.addProperty("rows", rows);
    json.add("features", Json.strings(model.schema().features()));
    json.addProperty("label", model.schema().label());
    json.add("classes", Json.strings(model.classes()));
    json.addProperty("missingValues", missingValues);
    return addSetting(json, model.options().orElseThrow());
  }

  /** Adds what sets one way of training apart from another, and returns the object. */
  static JsonObject addSetting(JsonObject json, Options options) {
    json.addProperty("learner", options.learner().name());
    json.add("parameters", Json.numbers(options.parameters()));
    json.add("kernel", ModelWriter.of(options.kernel()));
    json.addProperty("order", options.order().toString());
    json.addProperty("standardize", options.standardize());
    return json;
  }

  /** Adds nothing for a model that has none. */
  private static void addWeights(JsonObject json, Model model) {
    model
        .asLinear()
        .ifPresent(
            linear -> {
              json.asMap().putAll(Json.tree(ModelWriter.of(linear.hyperplanes())).asMap());
              if (linear.scaling().isPresent()) {
                json.add("standardized", Json.tree(ModelWriter.of(linear.learnedHyperplanes())));
              }
            });
  }

  static JsonArray of(Trace trace, Dataset data) {
    return Json.list(trace.steps(), step -> of(data, step));
  }

  private static JsonObject of(Dataset data, Trace.Step step) {
    JsonObject json = new JsonObject();
    json.addProperty("step", step.number());
    json.addProperty("epoch", step.epoch());
    json.addProperty("row", data.rowNumber(step.row()));
    json.add("score", Json.number(step.score()));
    json.add("alpha", Json.number(step.alpha()));
    step.hyperplane().ifPresent(now -> json.add("weights", Json.numbers(now.weights())));
    json.add("bias", Json.number(step.bias()));
    return json;
  }

  static JsonObject of(Distribution figure) {
    JsonObject json = new JsonObject();
    json.add("mean", Json.number(figure.mean()));
    json.add("deviation", Json.number(figure.deviation()));
    json.add("least", Json.number(figure.least()));
    json.add("most", Json.number(figure.most()));
    return json;
  }

  static JsonObject of(Evaluation evaluation) {
    JsonObject json = new JsonObject();
    json.addProperty("rows", evaluation.rows());
    json.add("accuracy", Json.number(evaluation.accuracy()));
    json.add("classes", Json.strings(evaluation.classes()));
    JsonArray confusion = new JsonArray();
    for (long[] actual : evaluation.confusion()) {
      confusion.add(Json.numbers(Arrays.stream(actual).asDoubleStream().toArray()));
    }
    json.add("confusion", confusion);
    json.add(
        "precision",
        Json.numbers(evaluation.classes().stream().mapToDouble(evaluation::precision).toArray()));
    json.add(
        "recall",
        Json.numbers(evaluation.classes().stream().mapToDouble(evaluation::recall).toArray()));
    json.add(
        "f1", Json.numbers(evaluation.classes().stream().mapToDouble(evaluation::f1).toArray()));
    return json;
  }
}
