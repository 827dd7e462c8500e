package perceptron.report.internal.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.Kernel;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.Row;
import perceptron.core.Run;
import perceptron.dual.AutoTrainer;
import perceptron.dual.Rbf;
import perceptron.io.DataFile;

class DataSpaceTest {
  private static DataSpace space(Dataset data, Run run) {
    return DataSpace.of(new Exhibit(run, data, null, ""), Set.of(), null, 20);
  }

  @Property(tries = 150, seed = "7", edgeCases = EdgeCasesMode.NONE)
  void everyPointLiesWhereTheModelPutsIt(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 4) int features,
      @ForAll @IntRange(min = 2, max = 4) int classes,
      @ForAll boolean kernel,
      @ForAll boolean standardize) {
    Random random = new Random(seed);
    double[][] rows = new double[40][];
    Arrays.setAll(rows, i -> random.doubles(features, -5, 20).toArray());
    Dataset data = Dataset.of(rows, IntStream.range(0, 40).map(i -> i % classes).toArray());
    Options options =
        Options.defaults()
            .withMaxEpochs(3)
            .withStandardize(standardize)
            .withKernel(kernel ? Rbf.ofWidth(0.2) : Kernel.linear());
    Run run = new AutoTrainer(options).fit(data);
    DataSpace space = space(data, run);
    Snapshot snapshot = space.snapshot(run.model(), List.of());

    assertThat(snapshot.wrong().cardinality()).isEqualTo(run.trainingErrors());
    for (int i = 0; i < rows.length; i++) {
      double x = Contours.SIDE * snapshot.x().shareOf(snapshot.xs()[i]);
      double y = Contours.SIDE * space.y().shareOf(space.yOf(space.points().get(i)));
      // Within two thousandths of the picture's side, which is under the boundary's own width.
      Rectangle2D near = new Rectangle2D.Double(x - 2, y - 2, 4, 4);
      int predicted = Model.classOf(run.model().scores(Row.of(rows[i])));
      for (Snapshot.Region region : snapshot.regions()) {
        boolean inside =
            region.classIndex() == Snapshot.NO_CLASS
                ? predicted != data.classIndex(i)
                : region.classIndex() == predicted;
        assertThat(inside ? region.outline().intersects(near) : !region.outline().contains(near))
            .isTrue();
      }
    }
  }

  @Test
  void aVerticalBoundaryIsVertical() {
    Dataset data = Dataset.of(new double[][] {{1, 0}, {-1, 0}}, +1, -1);
    Run run = new PrimalTrainer().fit(data);
    Snapshot snapshot = space(data, run).snapshot(run.model(), List.of());
    Path2D positive = snapshot.regions().get(0).outline();
    double zero = Contours.SIDE * snapshot.x().shareOf(0);
    for (int y = 0; y <= Contours.SIDE; y += 100) {
      assertThat(positive.contains(zero + 0.01, y)).isTrue();
      assertThat(positive.contains(zero - 0.01, y)).isFalse();
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {-2, 0, 2})
  void zeroWeightsDrawNoBoundary(double bias) {
    for (Dataset data : List.of(DataFile.sample("book").read(), DataFile.sample("sonar").read())) {
      Model flat =
          new LinearModel(
              data.schema(), data.classes(), new Hyperplane(new double[data.dimension()], bias));
      DataSpace space =
          space(data, new PrimalTrainer(Options.defaults().withMaxEpochs(1)).fit(data));
      Snapshot snapshot = space.snapshot(flat, List.of());
      assertThat(snapshot.wrong().stream().map(data::classIndex).distinct())
          .containsExactly(bias < 0 ? 1 : 0);
      if (!space.moves()) {
        assertThat(snapshot.regions())
            .hasSize(bias < 0 ? 0 : 1)
            .allMatch(
                all -> all.outline().contains(-5, -5, Contours.SIDE + 10, Contours.SIDE + 10));
      }
    }
  }

  @Test
  void anOutlierDoesNotFlattenTheScores() {
    double[][] rows = new double[100][];
    Arrays.setAll(rows, i -> new double[] {i == 99 ? 1e6 : i - 49.5, i % 3, i % 5});
    Dataset data = Dataset.of(rows, IntStream.range(0, 100).map(i -> i / 50).toArray());
    Model model =
        new LinearModel(data.schema(), data.classes(), new Hyperplane(new double[] {1, 0, 0}, 0));
    Snapshot snapshot =
        space(data, new PrimalTrainer(Options.defaults().withMaxEpochs(1)).fit(data))
            .snapshot(model, List.of());
    assertThat(snapshot.x().to()).isBetween(48.5, 60.0).isEqualTo(snapshot.xs()[99]);
  }

  @Test
  void theLeadingDirectionIsTheWidestThatRemains() {
    List<Row> rows =
        List.of(Row.of(100, 4, 7), Row.of(100, -4, 7), Row.of(-100, 4, 9), Row.of(-100, -4, 9));
    assertThat(new LeadingDirection(rows, new double[] {2, 0, 0}).along(rows.get(0)))
        .isCloseTo(4, within(1e-6));
    assertThat(new LeadingDirection(rows, new double[3]).along(rows.get(0)))
        .isCloseTo(100, within(0.01));
  }

  @Test
  void aSampleKeepsARareClassAndTheRowsAskedFor() {
    double[][] rows = new double[50_000][];
    Arrays.setAll(rows, i -> new double[] {i, i % 7});
    Dataset data =
        Dataset.of(rows, IntStream.range(0, rows.length).map(i -> i < 3 ? 1 : 0).toArray());
    Run run = new PrimalTrainer(Options.defaults().withMaxEpochs(1)).fit(data);
    List<Point> points = new Exhibit(run, data, null, "").points(Set.of(777));
    assertThat(points)
        .hasSizeBetween(1_500, 1_504)
        .extracting(Point::number)
        .contains(1, 2, 3, 778);
  }
}
