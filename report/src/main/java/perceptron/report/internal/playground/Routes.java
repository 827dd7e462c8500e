package perceptron.report.internal.playground;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.Run;
import perceptron.core.StopReason;
import perceptron.core.learners.Learners;
import perceptron.dual.Kernels;
import perceptron.io.CsvOutput;
import perceptron.io.ModelFile;
import perceptron.lab.Experiment;
import perceptron.report.internal.replay.Detail;
import perceptron.report.internal.replay.Page;
import perceptron.report.internal.replay.Scene;
import perceptron.report.internal.replay.Staging;
import perceptron.report.internal.space.Exhibit;

/** What the playground does for each request. */
public final class Routes {
  /** Enough to fill every view at once, while a point is being dragged. */
  private static final Detail GLANCE = new Detail(1, 30, 30, 4e6, 2e9, 40);

  /** For when the mouse has come to rest. */
  private static final Detail REPLAY = new Detail(12, 2_000, 400, 3e8, 2e9, 40);

  private static final int WARM_UP_ROUNDS = 12;

  private final Learners learners;
  private final Choices choices;
  private final Answer page;

  /** Data as it was read. It has a table if its points can be edited. */
  private record Reading(@Nullable Table table, List<String> classes, List<String> notes) {}

  public Routes(Learners learners) {
    this.learners = learners;
    this.choices = Choices.of(learners);
    this.page = Answer.html(Page.ofPlayground(choices));
  }

  Answer page() {
    return page;
  }

  /** From a request's body to its answer; null for a path that there is not. */
  @Nullable Function<String, Answer> job(String path) {
    Function<Request, Answer> job =
        switch (path) {
          case "/read" -> Routes::read;
          case "/glance" -> request -> Answer.json(scene(request, GLANCE));
          case "/replay" -> request -> Answer.json(scene(request, REPLAY));
          case "/report" -> request -> Answer.html(Page.ofReport(scene(request, Detail.REPORT)));
          case "/data" ->
              request -> Answer.written("text/csv", out -> CsvOutput.writeData(rows(request), out));
          case "/model" ->
              request ->
                  Answer.written(
                      "application/json",
                      out -> ModelFile.write(train(request).run().model(), out));
          default -> null;
        };
    return job == null ? null : job.compose(Request::parse);
  }

  private static Answer read(Request request) {
    List<String> notes = new ArrayList<>();
    Dataset rows = request.rows(notes::add);
    return Answer.json(
        new Reading(Table.canHold(rows) ? Table.of(rows) : null, rows.classes(), notes));
  }

  private static Dataset rows(Request request) {
    return request.rows(note -> {});
  }

  private Experiment train(Request request) {
    return request.settings().train(rows(request), learners);
  }

  private Scene scene(Request request, Detail detail) {
    Experiment experiment = train(request);
    Run run = experiment.run();
    Exhibit exhibit = new Exhibit(run, experiment.data(), null, request.name());
    return new Staging(exhibit, experiment.diagnosis(), detail, request.window())
        .scene(
            request.command().repeating(run).toString(),
            run.stop() == StopReason.UPDATE_LIMIT
                ? List.of(
                    "The limit is the playground's. Without --max-updates, the command below goes on.")
                : List.of());
  }

  /** Has the JVM compile the work while a person is still finding the browser. */
  void warmUp() {
    for (int round = 0;
        round < WARM_UP_ROUNDS && !Thread.currentThread().isInterrupted();
        round++) {
      for (String kernel : Kernels.NAMES) {
        Table table = choices.presets().get(kernel.equals("linear") ? "Iris" : "Circles");
        Page.json(
            scene(
                new Request(
                    table, null, null, new Settings("classic", "auto", kernel, "", 1, false)),
                GLANCE));
      }
    }
  }
}
