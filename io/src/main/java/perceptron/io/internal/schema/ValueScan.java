package perceptron.io.internal.schema;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Input;
import perceptron.core.Schema;
import perceptron.core.Tokenizer;
import perceptron.core.internal.data.CategoryValues;
import perceptron.core.internal.data.Labels;
import perceptron.io.internal.Room;
import perceptron.io.internal.table.DataTable;
import perceptron.io.internal.table.ParsedLine;
import perceptron.io.internal.table.TableHeader;

/** A pass that counts the rows and their values, and collects the categories and words. */
public final class ValueScan implements Consumer<ParsedLine> {
  private final ReadPlan plan;
  private final int[] inputs;
  private final LabelReader labelReader;

  /** Null for a training file. */
  private final @Nullable Schema modelSchema;

  // By input.
  private final Map<Integer, ColumnValues> categories = new HashMap<>();
  private final Map<Integer, Set<String>> words = new HashMap<>();

  private final Set<String> keptLabels = new HashSet<>();
  private long rowCount;
  private long storedValueCount;

  /** As {@link ColumnValues#estimateFeatureCost} counts. */
  private long wordFeatureCost;

  private ValueScan(ReadPlan plan, int[] inputs, @Nullable Schema modelSchema) {
    this.plan = plan;
    this.inputs = inputs;
    this.modelSchema = modelSchema;
    this.labelReader = new LabelReader(plan);
  }

  /**
   * Collects the values of a training file, and rejects those that seem to be no categories.
   *
   * @param sizeCheck sees the size as it grows
   */
  public static ValueScan forTraining(ReadPlan plan, Consumer<DataTable.TableSize> sizeCheck) {
    ValueScan scan = scanFile(plan, null, true, sizeCheck);
    scan.checkChosenClasses();
    scan.checkCategories();
    return scan;
  }

  /** Collects the values of columns whose kinds and tokenizers a model has settled. */
  public static ValueScan forExtension(ReadPlan plan, Schema modelSchema) {
    return scanFile(plan, modelSchema, true, size -> {});
  }

  public static DataTable.TableSize countValues(
      ReadPlan plan, Schema schema, Consumer<DataTable.TableSize> sizeCheck) {
    return scanFile(plan, schema, false, sizeCheck).size();
  }

  private static ValueScan scanFile(
      ReadPlan plan,
      @Nullable Schema modelSchema,
      boolean collectsValues,
      Consumer<DataTable.TableSize> sizeCheck) {
    int[] inputs = plan.layout().getInputsByColumn();
    ValueScan total = new ValueScan(plan, inputs, modelSchema);
    plan.table()
        .scan(
            false,
            block -> new ValueScan(plan, inputs, modelSchema),
            part -> {
              total.merge(part, collectsValues);
              sizeCheck.accept(total.size());
              return true;
            });
    total.categories.replaceAll(total::mergeEqualValues);
    return total;
  }

  private Tokenizer getTokenizer(int input) {
    return modelSchema != null && modelSchema.inputs().get(input) instanceof Input.Text text
        ? text.tokenizer()
        : Tokenizer.WORDS_AND_NGRAMS;
  }

  public DataTable.TableSize size() {
    return new DataTable.TableSize(rowCount, storedValueCount);
  }

  @Override
  public void accept(ParsedLine line) {
    TableHeader tableHeader = plan.tableHeader();
    tableHeader.checkWidth(line);
    if (labelReader.readLabelIndex(line) == LabelReader.SKIP) {
      return;
    }
    rowCount++;
    for (int k = 0; k < Math.min(line.size(), inputs.length); k++) {
      int input = inputs[line.column(k)];
      TableHeader.ColumnKind kind = input == ColumnLayout.NONE ? null : plan.kinds().get(input);
      if (kind == TableHeader.ColumnKind.TEXT) {
        Set<String> tokens = getTokenizer(input).tokenize(line.text(k));
        words.computeIfAbsent(input, first -> new HashSet<>()).addAll(tokens);
        storedValueCount += tokens.size();
      } else if (kind != null) {
        storedValueCount++;
      }
      if (kind == TableHeader.ColumnKind.CATEGORIES) {
        String cell = line.text(k);
        if (!tableHeader.isMissing(cell)) {
          categories
              .computeIfAbsent(input, first -> new ColumnValues())
              .add(cell, line.number(), 1);
        }
      }
    }
  }

  private void merge(ValueScan part, boolean collectsValues) {
    rowCount += part.rowCount;
    storedValueCount += part.storedValueCount;
    if (!collectsValues) {
      return;
    }
    if (!plan.options().classes.isEmpty()
        && labelReader.skipped.size() < ColumnValues.MAX_LOW_CARDINALITY) {
      labelReader.skipped.addAll(part.labelReader.skipped);
    }
    if (!plan.options().classes.isEmpty()) {
      keptLabels.addAll(part.labelReader.labels);
    }
    part.categories.forEach(
        (input, values) ->
            categories.computeIfAbsent(input, first -> new ColumnValues()).addAll(values));
    part.words.forEach(
        (input, blockWords) -> {
          Set<String> all = words.computeIfAbsent(input, first -> new HashSet<>());
          blockWords.forEach(word -> wordFeatureCost += all.add(word) ? 1 + word.length() / 50 : 0);
        });
    long features =
        categories.values().stream().mapToLong(ColumnValues::estimateFeatureCost).sum()
            + wordFeatureCost;
    if (!Room.hasMemoryForFeatures(features)) {
      checkCategories(); // Which may well name the cause.
      throw Room.createTooManyFeaturesError(
          plan.tableHeader().fileName,
          "its categories and words need the memory of " + features + " features");
    }
  }

  /** Gives each boolean and number its first spelling, unless the format declares the values. */
  private ColumnValues mergeEqualValues(int input, ColumnValues values) {
    int column = plan.layout().inputs()[input];
    if (plan.tableHeader().declared(column).isPresent()) {
      return values;
    }
    Map<String, String> spellingByKey = new HashMap<>();
    ColumnValues merged = new ColumnValues();
    List<String> equalities = new ArrayList<>();
    for (String value : values.distinct()) {
      String spelling = spellingByKey.computeIfAbsent(CategoryValues.toKey(value), key -> value);
      merged.add(spelling, values.getFirstLine(value), values.getCount(value));
      if (!spelling.equals(value)) {
        equalities.add(value + " = " + spelling);
      }
    }
    if (!equalities.isEmpty()) {
      plan.options()
          .notes
          .accept(
              "%s, %s: equal values are one category: %s."
                  .formatted(
                      plan.tableHeader().fileName,
                      plan.tableHeader().describeColumn(column),
                      Labels.formatList(equalities)));
    }
    return merged;
  }

  private void checkCategories() {
    SortedMap<Integer, ColumnValues> byColumn = new TreeMap<>();
    categories.forEach((input, values) -> byColumn.put(plan.layout().inputs()[input], values));
    CategoryValidator.validateColumns(plan, byColumn);
  }

  private void checkChosenClasses() {
    // No chosen label is ever skipped, so those only add to the message.
    List<String> found =
        Labels.collectClasses(
            Stream.concat(keptLabels.stream(), labelReader.skipped.stream()).toList());
    plan.options().classes.forEach(label -> plan.requireClassIndex(found, label));
  }

  /** An input that is no number, with a fill that is yet to be chosen. */
  public Input createInput(int input) {
    if (plan.kinds().get(input) == TableHeader.ColumnKind.CATEGORIES) {
      return createCategory(input);
    }
    return new Input.Text(
        plan.layout().getColumnName(plan.layout().inputs()[input]),
        words.getOrDefault(input, Set.of()).stream().sorted().toList(),
        getTokenizer(input));
  }

  private Input createCategory(int input) {
    int column = plan.layout().inputs()[input];
    ColumnValues values = categories.getOrDefault(input, new ColumnValues());

    List<String> sorted = values.distinct().stream().sorted().toList();
    return new Input.Category(
        plan.layout().getColumnName(column), sorted, sorted.isEmpty() ? "" : sorted.get(0));
  }
}
