package perceptron.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.util.List;
import perceptron.core.Dataset;
import perceptron.io.internal.Json;
import perceptron.io.internal.ModelWriter;
import perceptron.lab.Diagnosis;
import perceptron.theory.Certificate.Bounded;
import perceptron.theory.Certificate.NotSeparable;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.Certificate.SeparableByKernel;
import perceptron.theory.Certificate.Undecided;
import perceptron.theory.WeightedRow;

/** A certificate as JSON, with all that is needed to check it elsewhere. */
final class CertificateJson {
  private CertificateJson() {}

  static JsonObject withAdvice(Diagnosis diagnosis) {
    JsonObject json = of(diagnosis);
    if (!diagnosis.options().kernel().isLinear()) {
      json.add("kernel", ModelWriter.of(diagnosis.kernel()));
    }
    json.addProperty("rows", diagnosis.data().size());
    json.add("features", Json.strings(diagnosis.data().schema().features()));
    json.addProperty("label", diagnosis.data().schema().label());
    json.add("classes", Json.strings(diagnosis.data().classes()));
    diagnosis
        .boundIfStandardized()
        .ifPresent(bound -> json.add("boundIfStandardized", Json.number(bound)));
    return json;
  }

  static JsonObject of(Diagnosis diagnosis) {
    JsonObject json = new JsonObject();
    if (diagnosis.certificate() instanceof Bounded claim) {
      json.addProperty("separable", true);
      json.add("radius", Json.number(claim.radius()));
      json.add("marginLower", Json.number(claim.marginLower()));
      json.add("marginUpper", Json.number(claim.marginUpper()));
      json.add("bound", Json.number(claim.bound()));
      json.addProperty("standardize", diagnosis.options().standardize());
      addSeparator(json, claim);
      json.add("support", of(claim.support(), diagnosis.data()));
    } else if (diagnosis.certificate() instanceof NotSeparable claim) {
      json.addProperty("separable", false);
      json.add("radius", Json.number(claim.radius()));
      json.add("witness", of(claim.witness(), diagnosis.data()));
    } else {
      json.add("separable", JsonNull.INSTANCE);
      json.addProperty("reason", ((Undecided) diagnosis.certificate()).reason());
    }
    return json;
  }

  private static void addSeparator(JsonObject json, Bounded claim) {
    if (claim instanceof Separable linear) {
      JsonArray weights = inFull(linear.separator());
      json.add("weights", weights);
      json.add("bias", weights.remove(weights.size() - 1));
    } else {
      json.add("coefficients", inFull(((SeparableByKernel) claim).coefficients()));
    }
  }

  private static JsonArray inFull(List<BigDecimal> values) {
    JsonArray array = new JsonArray();
    values.forEach(value -> array.add(plainIfShort(value)));
    return array;
  }

  /** 20, not 2E+1. */
  private static BigDecimal plainIfShort(BigDecimal value) {
    return value.scale() < 0 && value.scale() > -12 ? value.setScale(0) : value;
  }

  private static JsonArray of(List<WeightedRow> rows, Dataset data) {
    JsonArray array = new JsonArray();
    for (WeightedRow each : rows) {
      JsonObject json = new JsonObject();
      json.addProperty("row", data.rowNumber(each.row()));
      json.addProperty("weight", each.fraction());
      array.add(json);
    }
    return array;
  }
}
