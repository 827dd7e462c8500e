package perceptron.core;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.data.InputUnion;
import perceptron.core.internal.data.Labels;
import perceptron.core.internal.data.MapEncoder;
import perceptron.core.internal.util.LazyList;

/**
 * The columns of a table, their roles, and their encoding as features. A model keeps its schema, to
 * read a later file in the same way. Immutable.
 */
public final class Schema {
  private final List<String> columns;
  private final List<Input> inputs;
  private final String label;
  private final boolean named;
  private final List<String> features;

  /**
   * The index of each input's first feature, followed by the feature count; null if {@link
   * #isPlain}.
   */
  private final int @Nullable [] offsets;

  /** The number in the first feature's name, for {@link #unnamed} and {@link #indexed} alone. */
  private final OptionalInt firstIndex;

  /** Equality ignores it, since it describes the rows rather than the features. */
  private final boolean indexed;

  /**
   * Creates a schema.
   *
   * @param columns every column, in the table's order
   * @param inputs the columns that make up x, in the order of the weights
   * @param label the column that holds the class
   * @param named whether the names are user-defined; if false, they denote only positions
   */
  public Schema(List<String> columns, List<? extends Input> inputs, String label, boolean named) {
    this.columns = List.copyOf(columns);
    this.inputs = List.copyOf(inputs);
    this.label = label;
    this.named = named;
    Set<String> unused = new HashSet<>(columns);
    List<String> names = new ArrayList<>();
    int[] starts = new int[inputs.size() + 1];
    boolean plain = true;
    for (int j = 0; j < inputs.size(); j++) {
      Input input = inputs.get(j);
      consumeColumn(input.column(), unused);
      for (int k = 0; k < input.width(); k++) {
        names.add(input.feature(k));
      }
      starts[j + 1] = names.size();
      plain &= input instanceof Input.Numeric numeric && numeric.fill().isEmpty();
    }
    consumeColumn(label, unused);
    if (names.isEmpty()) {
      throw new InvalidInputException("There is no feature column.");
    }
    if (names.size() > inputs.size()) {
      Set<String> usedNames = new HashSet<>(Set.of(label));
      for (String name : names) {
        if (!usedNames.add(name)) {
          throw new InvalidInputException(
              "Two features would be named \"" + name + "\". Rename a column.");
        }
      }
    }
    this.features = List.copyOf(names);
    this.offsets = plain ? null : starts;
    this.firstIndex = OptionalInt.empty();
    this.indexed = false;
  }

  /** Sparse data can have millions of features, so their names are generated lazily. */
  private Schema(int first, int count, boolean indexed) {
    if (count < 1) {
      throw new InvalidInputException("There is no feature column.");
    }
    this.firstIndex = OptionalInt.of(first);
    this.indexed = indexed;
    this.features = new LazyList<>(count, j -> "x" + (first + j));
    this.inputs = new LazyList<>(count, j -> new Input.Numeric(features.get(j)));
    this.columns = new LazyList<>(count + 1, j -> j < count ? features.get(j) : "y");
    this.label = "y";
    this.named = false;
    this.offsets = null;
  }

  private void consumeColumn(String column, Set<String> unused) {
    if (!unused.remove(column)) {
      throw new InvalidInputException(
          (columns.contains(column)
                  ? "The column \"%s\" is used twice."
                  : "There is no column \"%s\".")
              .formatted(column));
    }
  }

  /** These numeric features, followed by the label. */
  public static Schema of(List<String> features, String label) {
    return new Schema(
        Stream.concat(features.stream(), Stream.of(label)).toList(),
        features.stream().map(Input.Numeric::new).toList(),
        label,
        true);
  }

  /** The features x1, x2, …, followed by the label y. */
  public static Schema unnamed(int features) {
    return unnamed(1, features);
  }

  /** As {@link #unnamed(int)}, numbered from {@code first}. */
  public static Schema unnamed(int first, int features) {
    return new Schema(first, features, false);
  }

  /**
   * As {@link #unnamed(int, int)}, for rows that are 0 at every other index, as in LIBSVM. Such
   * rows fit a model of any width.
   */
  public static Schema indexed(int first, int features) {
    return new Schema(first, features, true);
  }

  /** Every column, in the table's order. */
  public List<String> columns() {
    return columns;
  }

  /** The columns that make up x. */
  public List<Input> inputs() {
    return inputs;
  }

  /** The names of the features, in the order of the weights. */
  public List<String> features() {
    return features;
  }

  public String label() {
    return label;
  }

  /** Whether the names are user-defined. If false, they denote only positions. */
  public boolean named() {
    return named;
  }

  /**
   * Whether every input is numeric and has no fill value, so that nothing is fitted to the rows.
   */
  public boolean isPlain() {
    return offsets == null;
  }

  /** Whether no input is a category or a text. */
  public boolean isNumeric() {
    return isPlain() || inputs.stream().allMatch(Input.Numeric.class::isInstance);
  }

  /** The index of an input's first feature among the {@link #features}. */
  public int offset(int input) {
    return offsets == null ? input : offsets[input];
  }

  /** The same columns and label, with other inputs. */
  public Schema withInputs(List<? extends Input> others) {
    return new Schema(columns, others, label, named);
  }

  /**
   * This schema, with the categories, words and {@link #indexed indices} that only the other has.
   * Columns, fill values, tokenizers and feature order are preserved.
   */
  public Schema extendedWith(Schema other) {
    Schema extended = this;
    int shift = other.getIndexShiftTo(this);
    if (shift >= 0 && shift + other.features.size() > features.size()) {
      extended = indexed(firstIndex.orElseThrow(), shift + other.features.size());
    } else if (!isNumeric() && !equals(other)) {
      Map<String, Input> inputByColumn = new HashMap<>();
      other.inputs.forEach(input -> inputByColumn.put(input.column(), input));
      extended =
          withInputs(
              inputs.stream()
                  .map(input -> InputUnion.extendInput(input, inputByColumn.get(input.column())))
                  .toList());
    }
    // Each batch of a stream is compared with the result, which is fast only for the same instance.
    return extended.equals(other) ? other : extended;
  }

  /**
   * The position of this schema's first index among the features of {@code other}; negative if it
   * has none.
   */
  int getIndexShiftTo(Schema other) {
    return indexed && other.firstIndex.isPresent()
        ? firstIndex.orElseThrow() - other.firstIndex.getAsInt()
        : -1;
  }

  /**
   * The features of one row, given by column name. A numeric column takes a {@link Number}, a text
   * a string, and a category a string, a number or a boolean. A missing value is null, NaN, or a
   * marker such as "NA", as in a file. Other keys are ignored.
   */
  public Row encode(Map<String, ?> cells) {
    return MapEncoder.encode(this, cells);
  }

  /** The features of a text, where that is the only input. */
  public Row encode(String text) {
    if (inputs.size() != 1) {
      throw new InvalidInputException(
          "The model reads %s columns, so give it a value for each, by name."
              .formatted(inputs.size()));
    }
    return encode(Map.of(inputs.get(0).column(), text));
  }

  @Override
  public boolean equals(Object other) {
    return other == this
        || (other instanceof Schema that
            && named == that.named
            && label.equals(that.label)
            && columns.equals(that.columns)
            && inputs.equals(that.inputs));
  }

  @Override
  public int hashCode() {
    return Objects.hash(columns, inputs, label, named);
  }

  @Override
  public String toString() {
    return "features %s; label %s".formatted(Labels.formatList(features), label);
  }
}
