package perceptron.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import perceptron.core.Epoch;
import perceptron.core.Hyperplane;
import perceptron.core.Observer;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.io.internal.AtomicFile;

/**
 * Records how the latest run stood after each epoch. That costs one more pass over the data each
 * time.
 */
public final class History implements Observer {
  private final List<Entry> entries = new ArrayList<>();

  /** One epoch, with the meanings given in {@link Epoch}. */
  public record Entry(long epoch, long updates, int errors, double accuracy, double loss) {}

  @Override
  public boolean watchesUpdates() {
    return false;
  }

  @Override
  public void onStart(Hyperplane start) {
    entries.clear();
  }

  @Override
  public void onEpoch(Epoch epoch) {
    entries.add(
        new Entry(epoch.number(), epoch.updates(), epoch.errors(), epoch.accuracy(), epoch.loss()));
  }

  public List<Entry> entries() {
    return List.copyOf(entries);
  }

  /**
   * Writes the whole file, or leaves what was there.
   *
   * @throws java.io.UncheckedIOException if it cannot be written
   */
  public void writeCsv(Path path) {
    AtomicFile.write(
        path,
        out -> {
          out.write("epoch,updates,errors,accuracy,loss\n");
          for (Entry entry : entries) {
            out.write(entry.epoch + "," + entry.updates + "," + entry.errors + ",");
            out.write(
                NumberFormatter.format(entry.accuracy)
                    + ","
                    + NumberFormatter.format(entry.loss)
                    + "\n");
          }
        });
  }
}
