package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.theory.support.DecimalVector.toDecimal;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.statistics.StatisticsReport;
import perceptron.core.Form;
import perceptron.core.Options;
import perceptron.theory.support.DecimalVector;
import perceptron.theory.support.LabelledPoints;
import perceptron.theory.support.RecordedRun;
import perceptron.theory.support.RecordedRun.RecordedUpdate;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremArbitraries;
import perceptron.theory.support.TrainerConfiguration;

/** The dual form keeps αᵢ, the rate times the updates on row i, in place of w. */
@PropertyDefaults(tries = 300)
@StatisticsReport(onFailureOnly = true)
class DualityTheoremTest extends TheoremArbitraries {
  private static final String DUAL = "Aizerman, Braverman and Rozonoer 1964";

  @Theorem(value = "primal and dual agree after every step, from any start", by = DUAL)
  @Property
  void primalAndDualUpdatesAreEqual(
      @ForAll("noisy") LabelledPoints rows,
      @ForAll("configurations") TrainerConfiguration configuration,
      @ForAll("tenths") List<Integer> tenths,
      @ForAll boolean fromZero) {
    Options options =
        fromZero
            ? configuration.options()
            : configuration.options().withStart(createVector(rows, tenths, 1).toStart());

    RecordedRun primal = new TrainerConfiguration(Form.PRIMAL, options).recordRun(rows.toDataset());
    RecordedRun dual = new TrainerConfiguration(Form.DUAL, options).recordRun(rows.toDataset());

    assertThat(List.of(primal.run().form(), dual.run().form()))
        .containsExactly(Form.PRIMAL, Form.DUAL);
    assertThat(dual.steps()).isEqualTo(primal.steps());
    assertThat(dual.run().stop()).isEqualTo(primal.run().stop());

    requireCoverage("at least 10 updates", primal.run().updates() >= 10, 30);
    requireCoverage("a tie", primal.hasTie(), 5);
    requireCoverage("an extreme scale", rows.hasExtremeScale(), 10);
  }

  @Theorem(
      value = "after every step, w = sum of alpha_i y_i x_i, and the alphas add up to rate*k",
      by = DUAL)
  @Property
  void weightsAreALinearCombinationOfRows(
      @ForAll("noisy") LabelledPoints rows,
      @ForAll("configurations") TrainerConfiguration configuration) {
    RecordedRun run = configuration.recordRun(rows.toDataset());
    double[] alpha = new double[run.z().size()];

    for (RecordedUpdate step : run.steps()) {
      alpha[step.row()] = step.alpha();
      assertThat(step.after())
          .isEqualTo(
              DecimalVector.sumVectors(
                  IntStream.range(0, alpha.length)
                      .mapToObj(i -> run.z().get(i).multiply(alpha[i]))
                      .toList()));
      assertThat(
              Arrays.stream(alpha)
                  .mapToObj(DecimalVector::toDecimal)
                  .reduce(BigDecimal.ZERO, BigDecimal::add))
          .isEqualByComparingTo(
              toDecimal(configuration.options().rate())
                  .multiply(BigDecimal.valueOf(step.number())));
    }

    requireCoverage(
        "a row updated twice",
        run.getUpdatedRows().stream().distinct().count() < run.getUpdatedRows().size(),
        30);
  }
}
