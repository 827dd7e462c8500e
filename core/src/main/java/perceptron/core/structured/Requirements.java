package perceptron.core.structured;

import java.util.List;
import perceptron.core.ClassWeights;
import perceptron.core.InvalidInputException;
import perceptron.core.Multiclass;
import perceptron.core.Options;
import perceptron.core.Start;
import perceptron.core.Ties;
import perceptron.core.learners.Averaged;
import perceptron.core.learners.Classic;

/** Rejects options and examples that structured training does not support. */
final class Requirements {
  private Requirements() {}

  static void checkOptions(Options options) {
    require(
        options.learner() instanceof Classic || options.learner() instanceof Averaged,
        "The %s learner has no structured form. Use classic or averaged."
            .formatted(options.learner().name()));
    require(
        options.kernel().isLinear(),
        "A structured perceptron supports no kernel other than linear, but kernel is %s. Add non-linear features instead."
            .formatted(options.kernel().name()));
    require(
        options.multiclass() == Multiclass.ONE_VS_REST,
        "multiclass=%s does not apply: the decoder compares all outputs. Omit the option."
            .formatted(options.multiclass()));
    require(
        options.classWeights().equals(ClassWeights.EQUAL),
        "classWeights does not apply: a structured output has no class weight. Omit the option.");
    require(
        options.ties() == Ties.MISTAKE,
        "ties=%s does not apply: the decoder breaks ties. Omit the option."
            .formatted(options.ties()));
    require(
        options.start().equals(Start.zero()),
        "start must be zero: a structured run has no initial hyperplane. Omit the option.");
    require(
        options.bias(),
        "bias=false does not apply: a structured perceptron has no separate bias. Omit the option.");
    require(
        !options.standardize(),
        "standardize=true does not apply: the features depend on the output. Scale them in the feature function.");
  }

  static void checkExamples(List<?> inputs, List<?> outputs) {
    require(
        inputs.size() == outputs.size(),
        "The number of inputs (%s) is not the number of outputs (%s)."
            .formatted(inputs.size(), outputs.size()));
    require(!inputs.isEmpty(), "inputs is empty: there are no examples to train on.");
  }

  private static void require(boolean isValid, String message) {
    if (!isValid) {
      throw new InvalidInputException(message);
    }
  }
}
