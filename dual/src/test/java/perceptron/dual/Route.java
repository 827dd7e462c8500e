package perceptron.dual;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.Run;
import perceptron.core.Update;
import perceptron.core.internal.filter.AdaptiveFilter;
import perceptron.core.internal.filter.DoubleFilter;
import perceptron.core.internal.filter.FloatFilter;
import perceptron.core.internal.filter.MarginFilter;
import perceptron.core.internal.filter.ShortFilter;
import perceptron.core.internal.options.StartWeights;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.internal.training.PerceptronFactory;
import perceptron.core.internal.training.PrimalPerceptronFactory;
import perceptron.core.internal.training.TrainingData;
import perceptron.core.internal.training.TrainingSession;
import perceptron.dual.internal.CachedGram;
import perceptron.dual.internal.DualPerceptronFactory;
import perceptron.dual.internal.FormSwitchingPerceptron;

/** One code path: a form and a storage, on the vector or the plain inner loops. */
record Route(String name, Supplier<PerceptronFactory> factory, VectorOps ops) {
  static final List<Route> ALL =
      Stream.of(VectorOps.plain(), VectorOps.fastest())
          .distinct()
          .flatMap(
              ops ->
                  Stream.of(
                      createPrimal("doubles", DoubleFilter::new, ops),
                      createPrimal("floats", FloatFilter::new, ops),
                      createPrimal("shorts", ShortFilter::new, ops),
                      createPrimal(
                          "doubles or floats",
                          (p, w) -> new AdaptiveFilter(p, w, FloatFilter::new),
                          ops),
                      createPrimal(
                          "doubles or shorts",
                          (p, w) -> new AdaptiveFilter(p, w, ShortFilter::new),
                          ops),
                      new Route("dual", DualPerceptronFactory::new, ops),
                      new Route(
                          "dual with a cache",
                          () -> new DualPerceptronFactory(p -> new CachedGram(p, 3 * 8L * p.n)),
                          ops),
                      new Route("sparse primal", PrimalPerceptronFactory::new, ops),
                      new Route("sparse dual", DualPerceptronFactory::new, ops),
                      new Route("auto", () -> FormSwitchingPerceptron::create, ops)))
          .toList();

  private static Route createPrimal(
      String name, MarginFilter.DenseFilterFactory filter, VectorOps ops) {
    return new Route("primal through " + name, () -> new PrimalPerceptronFactory(filter), ops);
  }

  /** The filters that scan a copy are never given a threshold. */
  boolean takes(Options options) {
    return options.learner().threshold(options) == 0
        || !(name.contains("floats") || name.contains("shorts"));
  }

  record Recording(Run run, Hyperplane start, List<Integer> updatedRows) {}

  Recording fit(Dataset data, Options options) {
    List<Integer> rows = new ArrayList<>();
    Observer recorder =
        new Observer() {
          @Override
          public void onUpdate(Update update) {
            rows.add(update.row());
          }
        };
    Run run =
        TrainingSession.fit(
            new TrainingData(name.startsWith("sparse") ? data.sparse() : data, options, null, ops),
            factory.get(),
            recorder);
    return new Recording(run, StartWeights.createHyperplane(options, data.dimension()), rows);
  }

  @Override
  public String toString() {
    return name + " on " + ops.getClass().getSimpleName();
  }
}
