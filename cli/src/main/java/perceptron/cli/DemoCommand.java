package perceptron.cli;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.io.internal.Failures;
import perceptron.io.internal.Json;
import perceptron.report.internal.CommandText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The tour. It runs the very commands that it shows. */
@Command(name = "demo", description = "Take the tour, on bundled data.")
final class DemoCommand implements Callable<Integer> {
  private static final String SEPALS =
      "sample:iris --classes Iris-setosa,Iris-versicolor --features 1,2";

  private static final List<Stop> TOUR =
      List.of(
          new Stop(
              "primal",
              """
              The primal form. Three points: (3,3) and (4,3) are positive, (1,1) is negative.
              Whenever y(w.x + b) <= 0 for a row, add yx to w and y to b.""",
              "train sample:book --form primal --trace"),
          new Stop(
              "dual",
              """
              The dual form counts the updates on each row, and takes its scores from the
              Gram matrix of dot products. The steps are the same.""",
              "train sample:book --form dual --trace"),
          new Stop(
              "exact",
              """
              Real flowers. Scores of exactly 0 turn up in data like this, and each is
              decided as you would on paper.""",
              "train " + SEPALS),
          new Stop(
              "float",
              "A plain loop in doubles rounds some of those zeros, and ends on another line.",
              "train " + SEPALS + " --arithmetic float"),
          new Stop(
              "test",
              "To judge a model, test it on rows that it has not seen.",
              "train " + SEPALS + " --test-fraction 0.2"),
          new Stop("xor", "No line separates XOR, and here is the proof.", "certify sample:xor"),
          new Stop(
              "kernel",
              "A kernel in place of the dot product lets the boundary bend, and XOR falls.",
              "train sample:xor --kernel poly"),
          new Stop(
              "sonar",
              """
              Where a separating hyperplane exists, Novikoff's theorem promises an end, but
              not an early one. These sonar echoes are only just separable.""",
              "train sample:sonar"));

  private final Terminal terminal;

  @Option(names = "--json", description = "Print one JSON object with each command's result.")
  private boolean json;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Where to write the tour's replay page. Default: a new temporary file.")
  private @Nullable Path report;

  private record Stop(String name, String story, String command) {}

  DemoCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Path page = (report == null ? createTemporaryPage() : report).toAbsolutePath();
    int status = runCommand(Writer.nullWriter(), "train " + SEPALS, "--report", page.toString());
    if (status == 0) {
      printTour(page);
    } else if (report == null) {
      Files.deleteIfExists(page);
    }
    return status;
  }

  private void printTour(Path page) {
    if (json) {
      JsonObject results = new JsonObject();
      results.addProperty("report", page.toString());
      TOUR.forEach(
          stop ->
              results.add(
                  stop.name(), JsonParser.parseString(outputOf(stop.command() + " --json"))));
      terminal.out().print(Json.format(results));
      return;
    }
    for (int i = 0; i < TOUR.size(); i++) {
      Stop stop = TOUR.get(i);
      terminal.out().print((i + 1) + ". " + stop.story().indent(3).strip() + "\n\n");
      terminal.out().print("   $ " + CommandText.PROGRAM + " " + stop.command() + "\n\n");
      terminal.out().flush();
      terminal.out().print(outputOf(stop.command()).replaceAll("(?m)^(?=.)", "   ") + "\n");
    }
    terminal
        .out()
        .print(
            """
            To watch the flowers being learned, open this page in a browser:

               %1$s

            Draw points of your own with %2$s playground, or try a file:
            %2$s train FILE --report FILE.html
            """
                .formatted(page, CommandText.PROGRAM));
  }

  private static Path createTemporaryPage() {
    try {
      return Files.createTempFile("perceptron-demo-", ".html");
    } catch (IOException failure) {
      throw Failures.createWriteFailure(
          "the replay page in " + System.getProperty("java.io.tmpdir"), failure);
    }
  }

  private String outputOf(String command) {
    StringWriter output = new StringWriter();
    if (runCommand(output, command) != 0) {
      throw new IllegalStateException("The tour failed at: " + command);
    }
    return output.toString();
  }

  private int runCommand(Writer output, String command, String... more) {
    String[] words =
        Stream.concat(Stream.of(command.split(" ")), Stream.of(more)).toArray(String[]::new);
    return Main.run(
        new Terminal(
            terminal.in(),
            new PrintWriter(output),
            terminal.rawErr(),
            false,
            terminal.interactive()),
        words);
  }
}
