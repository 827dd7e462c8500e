package perceptron.bench.study;

import java.util.Map;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;
import perceptron.bench.ExactnessBenchmark;
import perceptron.core.Form;

/** Turns {@link ExactnessBenchmark} into a table. */
final class ExactnessStudy {
  private ExactnessStudy() {}

  static String run(Timer timer, Consumer<String> notes) throws RunnerException {
    Table table = new Table("data", "primal", "cost", "dual", "cost");
    for (String data : timer.values("data", ExactnessBenchmark.workloads())) {
      notes.accept("The cost of exactness on " + data);
      Map<String, ?> primal = Map.of("data", data, "form", Form.PRIMAL.name());
      Map<String, ?> dual = Map.of("data", data, "form", Form.DUAL.name());
      double exactPrimal = millis(timer, "exact", primal);
      double primalCost = exactPrimal / millis(timer, "unchecked", primal);
      double exactDual = millis(timer, "exact", dual);
      double dualCost = exactDual / millis(timer, "unchecked", dual);
      table.add(data, exactPrimal, Table.ratio(primalCost), exactDual, Table.ratio(dualCost));
    }
    return "What exactness costs. Milliseconds, and their ratio to a loop that believes rounded scores.\n\n"
        + table;
  }

  private static double millis(Timer timer, String method, Map<String, ?> parameters)
      throws RunnerException {
    return timer.time(ExactnessBenchmark.class, method, parameters).millis();
  }
}
