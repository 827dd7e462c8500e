package perceptron.cli;

import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.io.PrintWriter;
import perceptron.core.Model;
import perceptron.io.DataFile;
import perceptron.io.internal.Json;

/** Writes {@code predict --json} as the rows are read, one to a line. */
final class PredictionJson {
  private final Model model;
  private final PrintWriter out;
  private long rows;

  private PredictionJson(Model model, PrintWriter out) {
    this.model = model;
    this.out = out;
  }

  static void write(Model model, DataFile file, PrintWriter out) {
    PredictionJson json = new PredictionJson(model, out);
    file.score(model, json::writeScores, json::writeEmptyRecord);
    out.print("\n  ],\n  \"rows\": " + json.rows + "\n}\n");
  }

  private void writeScores(double[] scores) {
    JsonObject row = new JsonObject();
    row.addProperty("prediction", model.labelOf(scores));
    row.add("score", Json.number(Model.leading(scores)));
    if (scores.length > 1) {
      row.add("classScores", Json.numbers(scores));
    }
    writeRow(row);
  }

  private void writeEmptyRecord() {
    JsonObject row = new JsonObject();
    row.add("prediction", JsonNull.INSTANCE);
    row.add("score", JsonNull.INSTANCE);
    if (model.classes().size() > 2) {
      row.add("classScores", JsonNull.INSTANCE);
    }
    writeRow(row);
  }

  private void writeRow(JsonObject row) {
    String before =
        rows++ == 0
            ? "{\n  \"classes\": " + Json.strings(model.classes()) + ",\n  \"predictions\": ["
            : ",";
    out.print(before + "\n    " + row);
  }
}
