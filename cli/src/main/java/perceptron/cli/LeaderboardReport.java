package perceptron.cli;

import static perceptron.cli.Layout.paragraph;
import static perceptron.report.internal.Wording.count;
import static perceptron.report.internal.Wording.percent;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.core.learners.Learner;
import perceptron.io.internal.Json;
import perceptron.lab.Leaderboard;
import perceptron.report.internal.Grid;
import perceptron.report.internal.Wording;

/**
 * What {@code tune} prints.
 *
 * @param requestedValues those of {@code --set}
 * @param command trains the winner
 * @param test the winner's results on rows that took no part in choosing it
 * @param saved the winner's model, if it was written to a file
 */
record LeaderboardReport(
    Leaderboard board,
    Dataset rows,
    Map<String, List<Double>> requestedValues,
    String command,
    @Nullable Evaluation test,
    @Nullable Model saved) {
  private static final int SHOWN = 12;

  @Override
  public String toString() {
    List<Leaderboard.Entry> entries = board.entries();
    Grid grid = new Grid();
    grid.add(List.of("rank", "accuracy", "spread", "seconds", "scaled", "setting"));
    for (int k = 0; k < entries.size(); k++) {
      // A plug-in is always shown, since it is what its author came to see.
      Leaderboard.Entry entry = entries.get(k);
      if (k < SHOWN || isBestOfPlugin(k)) {
        grid.add(
            List.of(
                String.valueOf(k + 1),
                percent(entry.accuracy().mean()),
                percent(entry.accuracy().deviation()),
                Wording.seconds(entry.time()),
                entry.options().standardize() ? "yes" : "no",
                Wording.setting(entry.options())));
      }
    }
    return paragraph(
            "%s on %s folds of %s. The spread is the standard deviation over the folds, and the time is for training on one.%s"
                .formatted(
                    count(entries.size(), "setting"),
                    board.folds(),
                    count(rows.size(), "row"),
                    entries.size() > SHOWN ? " --json lists them all." : ""))
        + "\n"
        + grid.withLastColumnLeft()
        + leftOut()
        + "\n"
        + ModelSummary.formatLabel(rows.schema())
        + (saved == null ? "" : ModelSummary.formatStoredRows(saved))
        + "\nTo train the winner:\n\n  "
        + command
        + "\n\n"
        + (test == null
            ? paragraph(
                "The best of many scores is a little too hopeful. --test-fraction 0.2 sets rows aside for a fair one.")
            : EvaluationSummary.of("Test accuracy", test));
  }

  private boolean isBestOfPlugin(int rank) {
    Learner learner = board.entries().get(rank).options().learner();
    return learner.getClass().getClassLoader() != Learner.class.getClassLoader()
        && board.entries().subList(0, rank).stream()
            .noneMatch(better -> better.options().learner().equals(learner));
  }

  /** One line for each reason, unless another setting of the same family was tried. */
  private String leftOut() {
    Set<String> seen =
        board.entries().stream()
            .map(entry -> family(entry.options()))
            .collect(Collectors.toCollection(HashSet::new));
    Map<String, List<String>> byReason = new LinkedHashMap<>();
    for (Leaderboard.LeftOut each : board.leftOut()) {
      if (seen.add(family(each.options()))) {
        byReason
            .computeIfAbsent(each.reason(), reason -> new ArrayList<>())
            .add(family(each.options()));
      }
    }
    return byReason.entrySet().stream()
        .map(
            group ->
                "\n"
                    + paragraph(
                        "Left out: " + String.join(", ", group.getValue()) + ". " + group.getKey()))
        .collect(Collectors.joining());
  }

  /** The learner, the kernel and each requested value, so that none is left out unreported. */
  private String family(Options options) {
    return options.learner().name()
        + (options.kernel().isLinear() ? "" : " with " + options.kernel().name())
        + Stream.of(options.parameters(), options.kernel().parameters())
            .flatMap(values -> values.entrySet().stream())
            .filter(parameter -> requestedValues.containsKey(parameter.getKey()))
            .map(
                parameter ->
                    " " + parameter.getKey() + "=" + NumberFormatter.format(parameter.getValue()))
            .collect(Collectors.joining());
  }

  JsonObject toJson() {
    JsonObject json = new JsonObject();
    json.addProperty("rows", rows.size());
    json.addProperty("label", rows.schema().label());
    json.addProperty("folds", board.folds());
    json.addProperty("command", command);
    json.add("leaderboard", Json.list(board.entries(), LeaderboardReport::toJson));
    json.add("leftOut", Json.list(board.leftOut(), LeaderboardReport::toJson));
    if (test != null) {
      json.add("test", JsonResults.of(test));
    }
    return json;
  }

  private static JsonObject toJson(Leaderboard.Entry entry) {
    JsonObject json = JsonResults.addSetting(new JsonObject(), entry.options());
    json.add("accuracy", JsonResults.of(entry.accuracy()));
    json.add("trainSeconds", Json.seconds(entry.time()));
    return json;
  }

  private static JsonObject toJson(Leaderboard.LeftOut setting) {
    JsonObject json = JsonResults.addSetting(new JsonObject(), setting.options());
    json.addProperty("reason", setting.reason());
    return json;
  }
}
