package perceptron.core.internal.training;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perceptron.core.Ballot;
import perceptron.core.Checkpoint;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.VotedModel;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.util.Validation;
import perceptron.core.learners.Delivery;

/** Divides a run into subproblems, and finds the saved state of each in the model being resumed. */
final class CheckpointReader {
  /**
   * Where one subproblem starts.
   *
   * @param checkpoint null for a class that no resumed model knew
   * @param ballot the votes so far, if the resumed model is a vote
   */
  record SubproblemStart(
      ClassTarget target, @Nullable Checkpoint checkpoint, @Nullable Ballot ballot) {}

  private CheckpointReader() {}

  static List<SubproblemStart> readStarts(InitialState initial) {
    Model previous = initial.previous();
    List<Checkpoint> saved = previous == null ? List.of() : previous.provenance().checkpoints();
    if (previous != null) {
      validateCheckpoints(previous, initial.options());
    }
    if (OptionTraits.isJoint(initial.options())) {
      ClassTarget allClasses = new ClassTarget(ClassTarget.ALL_CLASSES, false);
      return List.of(new SubproblemStart(allClasses, saved.isEmpty() ? null : saved.get(0), null));
    }
    int classCount = initial.countScoredClasses();
    List<SubproblemStart> starts = new ArrayList<>();
    for (int c = classCount == 2 ? 1 : 0; c < classCount; c++) {
      if (previous == null || c >= previous.classes().size()) {
        starts.add(new SubproblemStart(new ClassTarget(c, false), null, null));
        continue;
      }
      // One score served two classes. With a third, each of the two continues with a copy of it.
      int source = saved.size() == 1 ? 0 : c;
      boolean isMirrored = saved.get(source).mirrored() || (saved.size() == 1 && c == 0);
      starts.add(
          new SubproblemStart(
              new ClassTarget(c, isMirrored), saved.get(source), readBallot(previous, source)));
    }
    return starts;
  }

  private static void validateCheckpoints(Model previous, Options options) {
    List<Checkpoint> saved = previous.provenance().checkpoints();
    boolean isJoint = OptionTraits.isJoint(options);
    int stateCount = isJoint ? previous.classes().size() : 1;
    if (saved.size() != (isJoint ? 1 : previous.scorers().size())
        || saved.stream().anyMatch(checkpoint -> checkpoint.states().size() != stateCount)
        || (previous instanceof VotedModel)
            != (OptionTraits.getDelivery(options) == Delivery.VOTE)) {
      throw Validation.createDamagedCheckpointError();
    }
  }

  /** With the signs of the training loop, which a mirrored one reverses in its model. */
  private static @Nullable Ballot readBallot(Model previous, int index) {
    if (!(previous instanceof VotedModel voted)) {
      return null;
    }
    Ballot ballot = voted.ballots().get(index);
    return voted.provenance().checkpoints().get(index).mirrored() ? ballot.times(-1) : ballot;
  }
}
