package perceptron.core.internal.training;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import perceptron.core.Dataset;
import perceptron.core.Form;
import perceptron.core.InvalidInputException;
import perceptron.core.Model;
import perceptron.core.OnlineRun;
import perceptron.core.Options;
import perceptron.core.Row;
import perceptron.core.Scaling;
import perceptron.core.Schema;
import perceptron.core.StopReason;
import perceptron.core.internal.data.Labels;
import perceptron.core.internal.options.Limits;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.options.OptionValidator;
import perceptron.core.internal.util.Validation;
import perceptron.core.learners.Delivery;
import perceptron.core.learners.WeightLearner;

/**
 * Feeds single rows to a {@link TrainingSession}. The caller decides the order and when to stop.
 */
public final class OnlineTraining implements OnlineRun {
  private static final Limits NO_LIMITS =
      new Limits(Long.MAX_VALUE, Long.MAX_VALUE, StopReason.UPDATE_LIMIT);

  private final TrainingSession session;
  private final Options options;
  private final boolean isResumed;

  /** The caller may reuse a row's arrays, so a run that stores rows must copy them. */
  private final boolean storesRows;

  private final Map<String, Integer> classIndices = new HashMap<>();
  private double[] classWeights = new double[0];

  public OnlineTraining(InitialState initial, PerceptronFactory factory) {
    OptionValidator.checkOnline(initial.options(), initial.scaling() != null);
    this.session = new TrainingSession(initial, null, factory, NO_LIMITS, () -> false);
    this.options = initial.options();
    this.isResumed = initial.previous() != null;
    this.storesRows =
        session.getStates().get(0).getCheckpointForm() == Form.DUAL
            || OptionTraits.getDelivery(options) == Delivery.VOTE;
    addClasses(List.of());
  }

  @Override
  public boolean learn(Row row, String label, double weight) {
    if (!(weight >= 0 && Double.isFinite(weight))) {
      throw new InvalidInputException(
          "A weight must be a finite number of at least 0, not " + weight + ".");
    }
    if (weight != 1) {
      OptionValidator.checkRowWeights(options);
    }
    InitialState initial = session.getInitialState();
    Validation.requireWidth(row.dimension(), initial.schema().features().size());
    Row x = initial.scaling() == null ? row : initial.scaling().apply(row);
    Validation.requireNoOverflow(x.squaredLength());
    if (options.learner() instanceof WeightLearner learner) {
      learner.checkRow(x);
    }
    return learnRow(x, getOrAddClass(label), weight);
  }

  @Override
  public void learn(Dataset batch) {
    if (isResumed) {
      addNewFeatures(batch);
    }
    InitialState initial = session.getInitialState();
    Dataset data = initial.applyScaling(batch.matchedTo(initial.schema()));
    LabeledRows.validateRows(data, options);
    IntStream.range(0, data.size())
        .forEach(row -> Validation.requireNoOverflow(data.rows().get(row).squaredLength()));
    // Later classes are added at their first row, so that batches give what single rows would.
    if (initial.classes().isEmpty() && data.classes().size() == 2) {
      addClasses(data.classes());
    }
    for (int row = 0; row < data.size(); row++) {
      learnRow(data.rows().get(row), getOrAddClass(data.label(row)), data.rowWeight(row));
    }
  }

  private boolean learnRow(Row x, int classIndex, double weight) {
    return session.learnRow(
        storesRows ? x.copy() : x, classIndex, weight * classWeights[classIndex]);
  }

  /** These include the words that a model file omitted. */
  private void addNewFeatures(Dataset batch) {
    Schema current = session.getInitialState().schema();
    Schema schema = current.extendedWith(batch.schema());
    if (!schema.equals(current)) {
      Model extended =
          Resumption.extendModel(model(), schema, () -> Scaling.of(batch.matchedTo(schema)));
      session.restart(InitialState.resume(extended, extended.options().orElseThrow()));
    }
  }

  private int getOrAddClass(String label) {
    Integer known = classIndices.get(label);
    if (known != null) {
      return known;
    }
    addClasses(List.of(label));
    int index = Labels.requireIndex(session.getInitialState().classes(), label);
    classIndices.put(label, index);
    return index;
  }

  private void addClasses(List<String> labels) {
    session.addClasses(labels);
    classWeights = options.classWeights().getWeights(session.getInitialState().classes());
  }

  @Override
  public long updates() {
    return session.countUpdates();
  }

  @Override
  public long mistakes() {
    return session.countMistakes();
  }

  @Override
  public Model model() {
    return session.createModelBuilder().buildModel();
  }
}
