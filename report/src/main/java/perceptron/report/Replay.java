package perceptron.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Run;
import perceptron.io.internal.AtomicFile;
import perceptron.lab.Diagnosis;
import perceptron.lab.Experiment;
import perceptron.report.internal.CommandText;
import perceptron.report.internal.replay.Detail;
import perceptron.report.internal.replay.Page;
import perceptron.report.internal.replay.Staging;
import perceptron.report.internal.space.Exhibit;

/**
 * A page that replays a run, update by update, in linked views. It is one HTML file of under 3 MB,
 * which works offline: long runs and large data are sampled, and the page says so. Immutable.
 *
 * <p>Writing it trains a second time, to watch the updates, and looks for a certificate.
 */
public final class Replay {
  private final Exhibit exhibit;
  private final Optional<Diagnosis> diagnosis;
  private final @Nullable String command;
  private final List<String> notes;

  private Replay(
      Exhibit exhibit,
      Optional<Diagnosis> diagnosis,
      @Nullable String command,
      List<String> notes) {
    this.exhibit = exhibit;
    this.diagnosis = diagnosis;
    this.command = command;
    this.notes = notes;
  }

  /** For a run from {@code fit}, and the rows that it was made on. */
  public static Replay of(Run run, Dataset data) {
    return new Replay(new Exhibit(run, data, null, ""), Optional.empty(), null, List.of());
  }

  /** The same, without a second search for a certificate that the experiment holds. */
  public static Replay of(Experiment experiment) {
    return new Replay(
        new Exhibit(experiment.run(), experiment.data(), null, ""),
        experiment.diagnosis(),
        null,
        List.of());
  }

  /** With test rows too. */
  public Replay withTest(Dataset rows) {
    return new Replay(exhibit.withTest(rows), diagnosis, command, notes);
  }

  /** With the data's name, for the title and the command. */
  public Replay withName(String name) {
    return new Replay(exhibit.withName(name), diagnosis, command, notes);
  }

  /** With the command that reproduces the run. By default it holds the training options alone. */
  public Replay withCommand(String line) {
    return new Replay(exhibit, diagnosis, line, notes);
  }

  /** With one more remark under the title. */
  public Replay withNote(String note) {
    return new Replay(
        exhibit, diagnosis, command, Stream.concat(notes.stream(), Stream.of(note)).toList());
  }

  /**
   * Writes the whole file, or leaves what was there.
   *
   * @throws InvalidInputException if the run was resumed or interrupted, or made on other rows
   * @throws java.io.UncheckedIOException if it cannot be written
   */
  public void write(Path path) {
    String line =
        command != null
            ? command
            : CommandText.train(exhibit.name().isEmpty() ? "DATA" : exhibit.name())
                .repeating(exhibit.run())
                .toString();
    String page =
        Page.ofReport(new Staging(exhibit, diagnosis, Detail.REPORT, null).scene(line, notes));
    AtomicFile.write(path, out -> out.write(page));
  }
}
