package perceptron.report.internal;

import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.Trainer;
import perceptron.core.internal.util.EnumNames;
import perceptron.dual.AutoTrainer;
import perceptron.dual.DualTrainer;

/** What a user may ask for, at the command line or in the playground. */
public enum FormChoice {
  AUTO,
  PRIMAL,
  DUAL;

  public Trainer trainer(Options options) {
    return switch (this) {
      case AUTO -> new AutoTrainer(options);
      case PRIMAL -> new PrimalTrainer(options);
      case DUAL -> new DualTrainer(options);
    };
  }

  @Override
  public String toString() {
    return EnumNames.format(this);
  }
}
