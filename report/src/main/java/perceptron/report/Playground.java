package perceptron.report;

import java.net.URI;
import perceptron.core.InvalidInputException;
import perceptron.core.learners.Learners;
import perceptron.report.internal.playground.Routes;
import perceptron.report.internal.playground.Server;

/**
 * Serves the playground: the views of a {@link Replay}, on points that one draws and drags.
 *
 * <p>It listens on loopback only, answers only its own page, limits the size and the work of a
 * request, and opens no file that a request names.
 */
public final class Playground implements AutoCloseable {
  private final Server server;

  private Playground(Server server) {
    this.server = server;
  }

  /**
   * Starts to serve, on threads of its own, until it is closed.
   *
   * @param port 0 for any that is free
   * @param learners those to choose from
   * @throws InvalidInputException if the port cannot be had
   */
  public static Playground start(int port, Learners learners) {
    return new Playground(new Server(port, new Routes(learners), Server.USUAL_PATIENCE));
  }

  /** Where to point a browser. */
  public URI address() {
    return server.address();
  }

  @Override
  public void close() {
    server.close();
  }
}
