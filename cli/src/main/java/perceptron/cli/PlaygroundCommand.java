package perceptron.cli;

import java.net.URI;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import perceptron.core.learners.Learners;
import perceptron.report.Playground;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "playground",
    description = "Draw points in a browser, and watch the perceptron learn them.")
final class PlaygroundCommand implements Runnable {
  private final Terminal terminal;
  private final Supplier<Learners> known;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port to listen on, on this machine alone. Default: any that is free.")
  private int port;

  PlaygroundCommand(Terminal terminal, Supplier<Learners> known) {
    this.terminal = terminal;
    this.known = known;
  }

  @Override
  public void run() {
    Interruption.during(this::serve);
  }

  /** Until Ctrl-C. */
  private URI serve() {
    try (Playground playground = Playground.start(port, known.get())) {
      terminal
          .out()
          .println("The playground is at " + playground.address() + " until you press Ctrl-C.");
      terminal.out().flush();
      while (!Thread.interrupted()) {
        LockSupport.park();
      }
      return playground.address();
    }
  }
}
