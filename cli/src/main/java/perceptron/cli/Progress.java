package perceptron.cli;

import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;
import perceptron.core.Observer;
import perceptron.report.internal.Wording;

/** A progress bar that appears only on a terminal, and only once the work has proved long. */
final class Progress implements AutoCloseable {
  private static final long DELAY_MILLIS = 500;
  private static final long FRAME_MILLIS = 100;
  private static final int WIDTH = 30;
  private static final String CLEAR_LINE = "\r\033[K";

  private final Terminal terminal;
  private final @Nullable Timer timer;
  private final long began = System.nanoTime();
  private volatile State state = new State("Reading", 0, 0);
  private volatile String reading = "Reading";
  private boolean drawn;
  private boolean closed;

  private record State(String task, double share, long epoch) {}

  Progress(Terminal terminal) {
    this.terminal = terminal;
    this.timer = terminal.interactive() ? new Timer("progress", true) : null;
    if (timer != null) {
      TimerTask frame =
          new TimerTask() {
            @Override
            public void run() {
              draw();
            }
          };
      timer.schedule(frame, DELAY_MILLIS, FRAME_MILLIS);
    }
  }

  void show(String task, double share) {
    state = new State(task, share, 0);
  }

  void showReading(double share) {
    show(reading, share);
  }

  /** Says what files are read for from now on. */
  void nameReading(String task) {
    reading = task;
    showWithoutBar(task);
  }

  /** Prints a note on a line of its own. */
  synchronized void note(String message) {
    if (drawn) {
      write("");
    }
    terminal.note(message);
  }

  /** For work whose length is not known. */
  void showWithoutBar(String task) {
    show(task, Double.NaN);
  }

  /** Follows a run towards its limit, which it may not need to reach. */
  Observer ofTraining() {
    show("Training", 0);
    if (timer == null) {
      return Observer.NONE;
    }
    return Observer.ofEpochs(
        epoch -> state = new State("Training", epoch.progress(), epoch.number()));
  }

  private synchronized void draw() {
    if (closed) {
      return;
    }
    State now = state;
    long seconds = (System.nanoTime() - began) / 1_000_000_000;
    write(now.task() + (Double.isNaN(now.share()) ? "" : bar(now)) + ", " + seconds + " s");
    drawn = true;
  }

  private static String bar(State now) {
    int filled = (int) (now.share() * WIDTH);
    String detail = now.epoch() == 0 ? "" : " of limit, epoch " + Wording.count(now.epoch());
    return " [%s%s] %s%%%s"
        .formatted(
            "#".repeat(filled), "-".repeat(WIDTH - filled), (int) (100 * now.share()), detail);
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (timer != null) {
      timer.cancel();
    }
    if (drawn) {
      write("");
    }
  }

  private void write(String line) {
    terminal.rawErr().print(CLEAR_LINE + line);
    terminal.rawErr().flush();
  }
}
