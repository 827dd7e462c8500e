package perceptron.cli;

import java.nio.file.Path;
import java.util.Optional;
import perceptron.core.Dataset;
import perceptron.lab.Experiment;
import perceptron.report.Plot;
import perceptron.report.Replay;
import perceptron.report.internal.drawing.PictureFormat;

/** Writes what {@code --plot} and {@code --report} ask for. */
record Pictures(
    TrainingJob job,
    OutputOptions output,
    RunOutputs files,
    String name,
    Experiment shown,
    Optional<Dataset> test) {

  /** The remark says why this run is the one shown. */
  void write(Optional<String> remark) {
    boolean interrupted = Interruption.wasSignalled();
    if (interrupted && output.replays()) {
      job.terminal.note("An interrupted run cannot be replayed, so no report or GIF was written.");
    }
    if (output.report != null && !interrupted) {
      Replay replay = Replay.of(shown).withName(name).withCommand(job.asTyped().toString());
      replay = test.map(replay::withTest).orElse(replay);
      remark.map(replay::withNote).orElse(replay).write(output.report);
    }
    for (Path file : output.plots) {
      if (!interrupted || PictureFormat.of(file) != PictureFormat.GIF) {
        Plot plot = Plot.of(shown.run(), shown.data()).withName(name);
        files.write(file, test.map(plot::withTest).orElse(plot)::write);
      }
    }
  }
}
