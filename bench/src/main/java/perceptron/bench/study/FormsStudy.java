package perceptron.bench.study;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;
import perceptron.bench.FormsBenchmark;
import perceptron.bench.GramBenchmark;
import perceptron.bench.Loop;
import perceptron.bench.study.Timer.Timing;
import perceptron.core.Dataset;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.internal.options.Limits;
import perceptron.dual.internal.TiledGram;

/** Times every {@link Loop} on a grid of generated data, or on one given data set. */
final class FormsStudy {
  static final long GRID_EPOCHS = 500;

  /** The multiplications that the slowest loop may spend on given data: some seconds' worth. */
  private static final double WORK = 1.2e10;

  private final Timer timer;
  private final Consumer<String> notes;
  private final Map<Map<String, Integer>, Double> gramMillisByShape = new HashMap<>();

  FormsStudy(Timer timer, Consumer<String> notes) {
    this.timer = timer;
    this.notes = notes;
  }

  List<FormTimings> onGrid(
      List<String> rows, List<String> features, List<String> margins, long epochs, long seed)
      throws RunnerException {
    List<FormTimings> grid = new ArrayList<>();
    int size = rows.size() * features.size() * margins.size();
    for (String margin : margins) {
      for (String d : features) {
        for (String n : rows) {
          double gamma = Double.parseDouble(margin);
          Dataset data =
              FormsBenchmark.generate(Integer.parseInt(n), Integer.parseInt(d), gamma, seed);
          String shown = gamma == 0 ? FormTimings.NO_MARGIN : margin;
          notes.accept(
              "%s of %s: %s rows, %s features, margin %s"
                  .formatted(grid.size() + 1, size, n, d, shown));

          grid.add(
              compare(
                  data,
                  primalRun(data, epochs),
                  shown,
                  epochs,
                  Map.of("margin", margin, "seed", seed)));
        }
      }
    }
    return grid;
  }

  /** Without a limit, the run is as long as {@code train}'s, or as the slowest loop allows. */
  FormTimings on(String source, OptionalLong limit) throws RunnerException {
    Dataset data = FormsBenchmark.read(source);
    double n = data.size();
    double slowestEpoch = n * Math.max(data.dimension(), TiledGram.fitsEasily(data.size()) ? n : 0);
    long epochs =
        limit.orElse(
            Math.min(
                Limits.computeDefaultPasses(data.rows(), Options.defaults()),
                Math.max(1, (long) (WORK / slowestEpoch))));
    notes.accept(
        "%s rows, %s features, at most %s epochs".formatted(data.size(), data.dimension(), epochs));
    Run run = primalRun(data, epochs);
    if (!Loop.PLAIN_PRIMAL.prepare(data, epochs).get().equals(run.updateCounts())) {
      notes.accept(
          "Rounding leads the textbook's loops to other updates here, so their work differs.");
    }
    return compare(data, run, "-", epochs, Map.of("source", source, "margin", 0));
  }

  private static Run primalRun(Dataset data, long epochs) {
    return new PrimalTrainer(Options.defaults().withMaxEpochs(epochs)).fit(data);
  }

  private FormTimings compare(
      Dataset data, Run run, String margin, long epochs, Map<String, ?> choice)
      throws RunnerException {
    Map<String, Integer> shape = Map.of("rows", data.size(), "features", data.dimension());
    boolean gramFits = TiledGram.fitsEasily(data.size());
    if (!gramFits) {
      notes.accept(
          "The Gram matrix would not fit in half of Java's memory, so the dual is left out.");
    } else if (!gramMillisByShape.containsKey(shape)) {
      gramMillisByShape.put(
          shape, timer.time(GramBenchmark.class, "tiledAllThreads", shape).millis());
    }
    Map<String, Object> parameters = new HashMap<>(choice);
    parameters.putAll(shape);
    parameters.put("epochs", epochs);
    Map<Loop, Timing> timings = new EnumMap<>(Loop.class);
    for (Loop loop : Loop.values()) {
      if (gramFits || !loop.needsGram()) {
        parameters.put("loop", loop);
        timings.put(loop, timer.time(FormsBenchmark.class, "train", parameters));
      }
    }

    return new FormTimings(
        data.size(),
        data.dimension(),
        margin,
        run.epochs(),
        run.updates(),
        gramMillisByShape.getOrDefault(shape, Double.NaN),
        timings);
  }
}
