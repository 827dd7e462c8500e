package perceptron.theory.support;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import perceptron.core.Dataset;
import perceptron.core.Epoch;
import perceptron.core.Form;
import perceptron.core.Hyperplane;
import perceptron.core.Kernel;
import perceptron.core.Model;
import perceptron.core.Observer;
import perceptron.core.OnlineRun;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.Trainer;
import perceptron.core.Update;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Parameter;
import perceptron.core.learners.WeightLearner;
import perceptron.dual.DualTrainer;
import perceptron.dual.SupportLearner;

/** A form with its options. A theorem is checked over many such configurations. */
public record TrainerConfiguration(Form form, Options options) {
  public TrainerConfiguration withOptions(UnaryOperator<Options> change) {
    return new TrainerConfiguration(form, change.apply(options));
  }

  /** The learner's own defaults, in the primal form if it has one. */
  public static TrainerConfiguration of(Learner learner) {
    return new TrainerConfiguration(Form.PRIMAL, Options.defaults()).withLearner(learner);
  }

  /** With another learner, and in the other form if it lacks this one. */
  public TrainerConfiguration withLearner(Learner learner) {
    TrainerConfiguration changed = withOptions(current -> current.withLearner(learner));
    if (learner instanceof SupportLearner) {
      return new TrainerConfiguration(Form.DUAL, changed.options);
    }
    return learner instanceof WeightLearner
        ? new TrainerConfiguration(Form.PRIMAL, changed.options)
        : changed;
  }

  public TrainerConfiguration withParameter(Parameter parameter, double value) {
    return withOptions(current -> current.withParameter(parameter.name(), value));
  }

  /** In the dual form, which a kernel needs. */
  public TrainerConfiguration withKernel(Kernel kernel) {
    return new TrainerConfiguration(Form.DUAL, options.withKernel(kernel));
  }

  public Trainer createTrainer() {
    return form == Form.PRIMAL ? new PrimalTrainer(options) : new DualTrainer(options);
  }

  /** Trains, and logs the fields of each update that do not require weights. */
  public UpdateLog logUpdates(Dataset data) {
    List<UpdateLog.LoggedUpdate> events = new ArrayList<>();
    Observer recorder =
        new Observer() {
          @Override
          public void onUpdate(Update update) {
            events.add(
                new UpdateLog.LoggedUpdate(
                    update.classIndex(),
                    update.visit(),
                    update.row(),
                    update.isMistake(),
                    update.score(),
                    update.alpha(),
                    update.bias()));
          }
        };
    return new UpdateLog(createTrainer().fit(data, recorder), events);
  }

  /**
   * Streams the rows in file order, {@code passCount} times, and records the model before and after
   * each.
   */
  public List<OnlineRound> recordRounds(Dataset data, int passCount) {
    OnlineRun run = createTrainer().online(data.schema(), data.classes().toArray(String[]::new));
    List<OnlineRound> rounds = new ArrayList<>();
    Model model = run.model();
    for (int t = 0; t < passCount * data.size(); t++) {
      int row = t % data.size();
      Model before = model;
      boolean updated = run.learn(data.row(row), data.label(row));
      model = run.model();
      rounds.add(new OnlineRound(row, updated, before, model));
    }
    return rounds;
  }

  /** Trains, and records every update with its weights. */
  public RecordedRun recordRun(Dataset data) {
    List<DecimalVector> z = DecimalVector.computeSignedRows(data, options.bias());
    List<RecordedRun.RecordedUpdate> steps = new ArrayList<>();
    List<Long> updatesByEpoch = new ArrayList<>();
    Observer recorder =
        new Observer() {
          private DecimalVector w;

          @Override
          public void onStart(Hyperplane start) {
            w = DecimalVector.of(start);
          }

          @Override
          public void onUpdate(Update update) {
            DecimalVector before = w;
            w = DecimalVector.of(update.hyperplane());
            steps.add(
                new RecordedRun.RecordedUpdate(
                    update.number(),
                    update.epoch(),
                    update.row(),
                    z.get(update.row()),
                    before,
                    w,
                    update.score(),
                    update.alpha()));
          }

          @Override
          public void onEpoch(Epoch epoch) {
            updatesByEpoch.add(epoch.updates());
          }
        };
    return new RecordedRun(createTrainer().fit(data, recorder), z, steps, updatesByEpoch);
  }
}
