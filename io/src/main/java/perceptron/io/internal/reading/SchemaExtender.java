package perceptron.io.internal.reading;

import java.util.ArrayList;
import java.util.List;
import perceptron.core.Input;
import perceptron.core.Schema;
import perceptron.core.internal.data.InputUnion;
import perceptron.io.internal.ExpectedSchema;
import perceptron.io.internal.Source;
import perceptron.io.internal.formats.FormatDetector;
import perceptron.io.internal.schema.ReadPlan;
import perceptron.io.internal.schema.ValueScan;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.TableHeader;

/** Adds a file's new categories, words or indices to the schema of the model that it resumes. */
final class SchemaExtender {
  private SchemaExtender() {}

  /** Makes a pass over the file, unless its columns are fixed and numeric. */
  static DatasetReader extendReader(DatasetReader matched, Source source, ExpectedSchema target) {
    ReadPlan plan = matched.plan;
    DatasetReader extended = matched;
    if (plan.tableHeader().style == TableHeader.CellSyntax.INDEXED) {
      Schema fileSchema =
          DatasetReader.toIndexedSchema(
              FormatDetector.openTable(source, plan.options(), null).tableHeader());
      ExpectedSchema wider =
          new ExpectedSchema(matched.schema.extendedWith(fileSchema), target.classes(), true);
      extended = DatasetReader.forModel(source, plan.options(), wider);
    } else if (!plan.isAllNumbers()) {
      extended = extendInputs(plan, matched.schema);
    }
    noteNewFeatures(plan, matched.schema.features(), extended.schema.features());
    return extended;
  }

  private static DatasetReader extendInputs(ReadPlan plan, Schema schema) {
    ValueScan valueScan = ValueScan.forExtension(plan, schema);
    List<Input> inputs = new ArrayList<>(schema.inputs());
    for (int j = 0; j < inputs.size(); j++) {
      if (!(inputs.get(j) instanceof Input.Numeric)) {
        inputs.set(j, InputUnion.extendInput(inputs.get(j), valueScan.createInput(j)));
      }
    }
    Schema extended = plan.tableHeader().runWithFileContext(() -> schema.withInputs(inputs));
    return new DatasetReader(plan, false, extended, valueScan.size());
  }

  /** Names one of them, which may reveal a misspelled category. */
  private static void noteNewFeatures(ReadPlan plan, List<String> before, List<String> after) {
    int count = after.size() - before.size();
    if (count == 0) {
      return;
    }
    // The old features keep their order, so the first difference is a new one.
    int first = 0;
    while (first < before.size() && before.get(first).equals(after.get(first))) {
      first++;
    }
    plan.options()
        .notes
        .accept(
            "%s adds %s to the model. The first is %s."
                .formatted(
                    plan.tableHeader().fileName,
                    count == 1 ? "1 feature" : count + " features",
                    CellText.quote(after.get(first))));
  }
}
