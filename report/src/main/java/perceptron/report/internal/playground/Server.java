package perceptron.report.internal.playground;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParseException;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.stream.Stream;
import perceptron.core.InvalidInputException;

/** Speaks HTTP on loopback, and guards the {@link Routes} from other sites and from excess. */
public final class Server implements AutoCloseable {
  public static final Duration USUAL_PATIENCE = Duration.ofSeconds(10);

  /** Room for the largest file in Base64. */
  static final int MOST_BYTES = 2 * Upload.MOST_BYTES;

  private static final String LOOPBACK = "127.0.0.1";

  private final Routes routes;
  private final Duration patience;
  private final HttpServer http;
  private final ExecutorService connections = Executors.newFixedThreadPool(8);

  /** Two, so that a replay being made does not hold up the answer to the next click. */
  private final ExecutorService workers = Executors.newFixedThreadPool(2);

  /** A job is interrupted once the patience runs out. */
  @SuppressWarnings({"AddressSelection", "FutureReturnValueIgnored"}) // A literal; a mere warm-up.
  public Server(int port, Routes routes, Duration patience) {
    this.routes = routes;
    this.patience = patience;
    // The JDK's server has no other switches. Without the first, each answer waits 40 ms.
    System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
    System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "30");
    try {
      this.http = HttpServer.create(new InetSocketAddress(LOOPBACK, port), 0);
    } catch (IOException | IllegalArgumentException refused) {
      throw new InvalidInputException(
          "Cannot listen on port %s: %s. Choose another, or 0 for any that is free."
              .formatted(port, refused.getMessage()),
          refused);
    }
    http.createContext("/", this::handle);
    http.setExecutor(connections);
    http.start();
    workers.submit(routes::warmUp);
  }

  public URI address() {
    InetSocketAddress bound = http.getAddress();
    return URI.create(
        "http://" + bound.getAddress().getHostAddress() + ":" + bound.getPort() + "/");
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Answer answer = answer(exchange);
      byte[] body = answer.body().getBytes(UTF_8);
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Type", answer.type() + "; charset=utf-8");
      headers.set("X-Content-Type-Options", "nosniff");
      headers.set("X-Frame-Options", "DENY");
      headers.set("Cache-Control", "no-store");
      boolean bodiless = exchange.getRequestMethod().equals("HEAD");
      exchange.sendResponseHeaders(answer.status(), bodiless ? -1 : body.length);
      exchange.getResponseBody().write(body, 0, bodiless ? 0 : body.length);
    }
  }

  private Answer answer(HttpExchange exchange) throws IOException {
    Headers headers = exchange.getRequestHeaders();
    if (!isOwn(headers)) {
      return Answer.refusal(403, "The playground answers only its own page, at " + address());
    }
    String path = String.valueOf(exchange.getRequestURI().getPath());
    if (exchange.getRequestMethod().equals("GET") && path.equals("/")) {
      return routes.page();
    }
    Function<String, Answer> job = routes.job(path);
    if (job == null || !exchange.getRequestMethod().equals("POST")) {
      return Answer.refusal(404, "There is no such page.");
    }
    // A form on another site cannot send this type.
    if (!String.valueOf(headers.getFirst("Content-Type")).startsWith("application/json")) {
      return Answer.refusal(415, "The request must be JSON.");
    }
    byte[] body = exchange.getRequestBody().readNBytes(MOST_BYTES + 1);
    return body.length > MOST_BYTES
        ? Answer.refusal(413, Upload.TOO_LARGE)
        : inTime(() -> job.apply(new String(body, UTF_8)));
  }

  /** Another site can reach loopback through its own name, or from its own page. */
  private boolean isOwn(Headers headers) {
    int port = http.getAddress().getPort();
    String suffix = port == 80 ? "" : ":" + port;
    List<String> host = headers.getOrDefault("Host", List.of());
    return Stream.of(LOOPBACK + suffix, "localhost" + suffix)
        .anyMatch(
            own ->
                host.equals(List.of(own))
                    && headers.getOrDefault("Origin", List.of()).stream()
                        .allMatch(("http://" + own)::equals));
  }

  private Answer inTime(Callable<Answer> job) {
    Future<Answer> answer = workers.submit(job);
    try {
      return answer.get(patience.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException | InterruptedException late) {
      answer.cancel(true);
      return Answer.refusal(
          503, "That is too much work for the playground. Use 'perceptron train'.");
    } catch (ExecutionException failed) {
      if (failed.getCause() instanceof InvalidInputException unfit) {
        // Points of one class, say, are an everyday state of the page, and no error to be logged.
        return Answer.refusal(200, String.valueOf(unfit.getMessage()));
      }
      return failed.getCause() instanceof JsonParseException
          ? Answer.refusal(400, "The request is not one that the page makes.")
          : Answer.refusal(500, "The playground failed: " + failed.getCause());
    }
  }

  @Override
  public void close() {
    http.stop(0);
    connections.shutdownNow();
    workers.shutdownNow();
  }
}
