package perceptron.core.internal.data;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import perceptron.core.Input;
import perceptron.core.InvalidInputException;
import perceptron.core.Rows;
import perceptron.core.Schema;
import perceptron.core.Tokenizer;

/** Re-encodes rows from one schema to another, and imputes their missing values again. */
public final class FeatureRecoder {
  private static final int NONE = -1;

  private final Schema from;
  private final Schema to;

  // The target index of each source feature, and of each source input that can be imputed again.
  private final int[] targetFeatures;
  private final int[] targetInputs;

  private FeatureRecoder(Schema from, Schema to) {
    this.from = from;
    this.to = to;
    this.targetFeatures = new int[from.features().size()];
    this.targetInputs = new int[from.inputs().size()];
    Arrays.fill(targetFeatures, NONE);
    Arrays.fill(targetInputs, NONE);
  }

  public static FeatureRecoder byName(Schema from, Schema to) {
    FeatureRecoder recoder = new FeatureRecoder(from, to);
    recoder.matchNames();
    return recoder;
  }

  /** Feature j becomes feature j + shift, and is dropped if {@code to} ends before that. */
  public static FeatureRecoder byPosition(Schema from, Schema to, int shift) {
    FeatureRecoder recoder = new FeatureRecoder(from, to);
    Arrays.setAll(recoder.targetFeatures, j -> j + shift < to.features().size() ? j + shift : NONE);
    if (from.inputs().size() == to.inputs().size()) {
      Arrays.setAll(recoder.targetInputs, j -> j);
    }
    return recoder;
  }

  private void matchNames() {
    Map<String, Integer> oldInputs =
        indexByName(from.inputs().stream().map(Input::column).toList());
    Map<String, Integer> oldFeatures = indexByName(from.features());
    for (int j = 0; j < to.inputs().size(); j++) {
      Input input = to.inputs().get(j);
      Integer sourceInput = oldInputs.get(input.column());
      if (sourceInput != null && from.inputs().get(sourceInput).getClass() == input.getClass()) {
        targetInputs[sourceInput] = j;
        matchValues(sourceInput, j);
        continue;
      }
      // The rows may come with their categories already encoded.
      for (int k = 0; k < input.width(); k++) {
        Integer feature = oldFeatures.get(input.feature(k));
        if (feature == null) {
          throw createUnknownFeatureError(input.feature(k), from);
        }
        targetFeatures[feature] = to.offset(j) + k;
      }
    }
  }

  /** A category or word that the old rows lack is 0 in all of them. */
  private void matchValues(int sourceInput, int targetInput) {
    Input before = from.inputs().get(sourceInput);
    Input after = to.inputs().get(targetInput);
    IntUnaryOperator newIndices = k -> k;
    if (before instanceof Input.Category source && after instanceof Input.Category target) {
      newIndices = k -> target.indexOf(source.values().get(k));
    } else if (before instanceof Input.Text source && after instanceof Input.Text target) {
      requireCompatibleTokenizers(source, target);
      newIndices = k -> target.indexOf(source.words().get(k));
    }
    for (int k = 0; k < before.width(); k++) {
      int index = newIndices.applyAsInt(k);
      targetFeatures[from.offset(sourceInput) + k] =
          index < 0 ? NONE : to.offset(targetInput) + index;
    }
  }

  /**
   * The original text is unavailable, so the source's words must include all that the target would
   * find.
   */
  private static void requireCompatibleTokenizers(Input.Text source, Input.Text target) {
    Predicate<String> isTokenizedIdentically =
        word ->
            !CharacterNgrams.appliesTo(word)
                || (target.tokenizer() == Tokenizer.WORDS
                    && word.codePoints().allMatch(Tokens::isIdeograph));
    if (source.tokenizer() != target.tokenizer()
        && !source.words().stream().allMatch(isTokenizedIdentically)) {
      throw new InvalidInputException(
          "The column \"%s\" was read with the tokenizer %s, but the model uses %s. Read the file with readFor(model.schema()) or readToResume(model)."
              .formatted(source.column(), source.tokenizer(), target.tokenizer()));
    }
  }

  private static Map<String, Integer> indexByName(List<String> names) {
    Map<String, Integer> indices = new HashMap<>();
    for (int j = 0; j < names.size(); j++) {
      indices.put(names.get(j), j);
    }
    return indices;
  }

  /** The index of an old feature among the new ones, or a negative number if it is dropped. */
  public int getNewIndex(int oldFeature) {
    return targetFeatures[oldFeature];
  }

  public static InvalidInputException createUnknownFeatureError(String name, Schema schema) {
    return new InvalidInputException(
        "There is no feature \"%s\". The features are %s."
            .formatted(name, Labels.formatList(schema.features())));
  }

  /** Re-encodes {@code rows}. Rows that would not change are not copied. */
  public Rows apply(Rows rows, MissingValueMask missingMask) {
    int d = to.features().size();
    if (missingMask.cells().isEmpty()
        && Arrays.equals(targetFeatures, IntStream.range(0, d).toArray())) {
      return rows;
    }
    MissingValueMask imputedMask = new MissingValueMask(from, (BitSet) missingMask.cells().clone());
    missingMask.cells().stream()
        .filter(bit -> !canFill(targetInputs[bit % targetInputs.length]))
        .forEach(imputedMask.cells()::clear);
    int stored = (int) rows.stored();
    boolean sparse = rows.isSparse() || RowBuffer.isMostlyZeros(stored, rows.size(), d);
    RowBuffer buffer = new RowBuffer(d, sparse, rows.size(), stored);
    for (int i = 0; i < rows.size(); i++) {
      imputedMask.forEachPresent(
          i,
          rows.get(i),
          (feature, value) -> {
            // Two spellings of a category may share a feature, where a 0 must not erase the 1.
            if (targetFeatures[feature] != NONE && value != 0) {
              buffer.put(targetFeatures[feature], value);
            }
          });
      imputedMask.forEachMissing(
          i,
          sourceInput ->
              buffer.putFill(
                  to.offset(targetInputs[sourceInput]),
                  to.inputs().get(targetInputs[sourceInput])));
      buffer.endRow();
    }
    return buffer.toRows();
  }

  private boolean canFill(int input) {
    return input != NONE
        && !(to.inputs().get(input) instanceof Input.Numeric numeric && numeric.fill().isEmpty());
  }

  /** Maps {@code missingMask} to the inputs of the target schema. */
  public MissingValueMask apply(MissingValueMask missingMask) {
    MissingValueMask remappedMask = MissingValueMask.none(to);
    missingMask.cells().stream()
        .filter(bit -> targetInputs[bit % targetInputs.length] != NONE)
        .forEach(
            bit ->
                remappedMask
                    .cells()
                    .set(
                        remappedMask.getBitIndex(
                            bit / targetInputs.length, targetInputs[bit % targetInputs.length])));
    return remappedMask;
  }
}
