package perceptron.bench.study;

import static perceptron.bench.study.Table.ratio;
import static perceptron.bench.study.Table.verdict;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import perceptron.bench.GramBenchmark;
import perceptron.bench.Race;
import perceptron.bench.RaceBenchmark;
import perceptron.bench.study.Timer.Timing;
import perceptron.core.Arithmetic;
import perceptron.core.Dataset;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.internal.util.Hyperplanes;
import perceptron.core.learners.Averaged;

/** Runs scikit-learn and NumPy beside us, on the same rows and for the same epochs. */
final class PeersStudy {
  private static final double GOAL_AGAINST_EJML = 15;
  private static final double GOAL_AGAINST_NUMPY = 0.9;

  private final Timer timer;
  private final Python python;
  private final Consumer<String> notes;
  private boolean weightsDiffer;

  PeersStudy(Timer timer, Python python, Consumer<String> notes) {
    this.timer = timer;
    this.python = python;
    this.notes = notes;
  }

  String run(long seed) throws IOException, InterruptedException, RunnerException {
    String versions = python.versions();
    Table races =
        new Table(
            "work", "epochs", "peer", "ours", "speed", "goal", "no vectors", "memory", "weights");
    for (String name :
        timer.values("race", Stream.of(Race.values()).map(Race::name).toArray(String[]::new))) {
      race(Race.valueOf(name), seed, races);
    }
    return """
        Against %s, on Java %s with seed %s. Times are in milliseconds.

        %s
        "No vectors" is the speed without the Vector API. "Memory" is the data plus all that a fit
        allocates, over the data. "Weights" compares the peer's with ours in float arithmetic.

        %s"""
        .formatted(versions, Runtime.version().feature(), seed, races, gram());
  }

  boolean weightsDiffer() {
    return weightsDiffer;
  }

  private void race(Race race, long seed, Table table)
      throws IOException, InterruptedException, RunnerException {
    String mnist = timer.values("mnist", RaceBenchmark.ABSENT).get(0);
    if (race == Race.MNIST && mnist.equals(RaceBenchmark.ABSENT)) {
      notes.accept("MNIST is left out. Name the folder of its test set, as in -- -p mnist=FOLDER.");
      return;
    }
    notes.accept(race.title);
    Dataset data = race.data(seed, mnist);
    long epochs = race.trainer().fit(data).epochs();
    Python.Fit peer = python.fit(data, epochs, race.estimator());
    Map<String, ?> parameters = Map.of("race", race, "seed", seed, "mnist", mnist);
    Timing ours = timer.time(timer.onReadyHeap(RaceBenchmark.class, "fit", parameters));
    // This takes the place of the argument that adds the module.
    Timing plain =
        timer.time(
            timer
                .onReadyHeap(RaceBenchmark.class, "fit", parameters)
                .jvmArgsPrepend("-Dvectors=none"));
    double speed = peer.millis() / ours.millis();
    table.add(
        race.title,
        epochs,
        peer.millis(),
        ours.millis(),
        ratio(speed),
        verdict(speed, race.goal),
        ratio(peer.millis() / plain.millis()),
        ratio(
            1
                + ours.bytesAllocated()
                    / ((data.rows().isSparse() ? 12.0 : 8.0) * (double) data.rows().stored())),
        compareWeights(peer.weights(), data, race.options().withMaxEpochs(epochs)));
  }

  private String compareWeights(List<Double> theirs, Dataset data, Options options) {
    // Each side shuffles and averages in its own way, and the peer damps a sparse row's bias.
    if (options.order() != Order.CYCLIC
        || options.learner() instanceof Averaged
        || data.rows().isSparse()) {
      return "-";
    }
    double[] ours =
        new PrimalTrainer(options.withArithmetic(Arithmetic.FLOAT))
            .fit(data).linearModel().hyperplanes().stream()
                .flatMapToDouble(each -> Arrays.stream(Hyperplanes.toAugmented(each)))
                .toArray();
    boolean same = theirs.size() == ours.length;
    for (int j = 0; same && j < ours.length; j++) {
      same = ours[j] == theirs.get(j);
    }
    weightsDiffer |= !same;
    return same ? "same" : "DIFFER";
  }

  private Table gram() throws IOException, InterruptedException, RunnerException {
    int rows = Integer.parseInt(timer.values("rows", "4000").get(0));
    int features = Integer.parseInt(timer.values("features", "784").get(0));
    notes.accept("The Gram matrix");
    Map<String, ?> shape = Map.of("rows", rows, "features", features);
    Table table =
        new Table(
            "Gram matrix of %s x %s".formatted(rows, features), "peer", "ours", "speed", "goal");
    double ejml = gramMillis("ejmlOneThread", shape);
    double alone = gramMillis("tiledOneThread", shape);
    table.add(
        "EJML, one thread each",
        ejml,
        alone,
        ratio(ejml / alone),
        verdict(ejml / alone, GOAL_AGAINST_EJML));
    double numpy = python.gramMillis(GramBenchmark.generate(rows, features));
    double shared = gramMillis("tiledAllThreads", shape);
    table.add(
        "NumPy, all threads each",
        numpy,
        shared,
        ratio(numpy / shared),
        verdict(numpy / shared, GOAL_AGAINST_NUMPY));
    return table;
  }

  private double gramMillis(String method, Map<String, ?> shape) throws RunnerException {
    return timer.time(timer.onReadyHeap(GramBenchmark.class, method, shape)).millis();
  }
}
