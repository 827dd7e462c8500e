package perceptron.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.dense.row.RandomMatrices_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perceptron.core.internal.filter.DoubleFilter;
import perceptron.core.internal.filter.FloatFilter;
import perceptron.core.internal.filter.MarginFilter;
import perceptron.core.internal.filter.ShortFilter;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.internal.training.PrimalPerceptronFactory;
import perceptron.core.internal.training.TrainingData;
import perceptron.core.internal.training.TrainingSession;

class MemoryUsageTest {
  @Test
  void oversizedWeightsAreRejectedBeforeAllocation() {
    int d = 10_000_000;
    List<String> classes = IntStream.range(0, 10_000).mapToObj(Integer::toString).toList();
    Model small =
        new KernelModel(
            new Provenance(Schema.unnamed(d), classes),
            Options.defaults().kernel(),
            Rows.of(d, List.of(Row.sparse(d, new int[] {7}, new double[] {1}))),
            Collections.nCopies(classes.size(), new Expansion(new int[] {0}, new double[] {1}, 0)));

    assertThatThrownBy(small::asLinear)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("takes 800000 MB");
  }

  /** Uses the scalar loops, since the Vector API allocates until the JIT has compiled it. */
  @ParameterizedTest
  @CsvSource({"30000, 20, CYCLIC", "30000, 20, SHUFFLED", "2000, 500, CYCLIC"})
  void primalTrainingAllocatesUnderThreeQuartersOfTheDataSize(int n, int d, Order order) {
    Random random = new Random(1);
    Dataset data =
        Dataset.of(
            RandomMatrices_DDRM.rectangle(n, d, -1, 1, random), random.ints(n, 0, 2).toArray());
    Options options = Options.defaults().withOrder(order).withMaxEpochs(2).withThreads(1);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    for (MarginFilter.DenseFilterFactory filter :
        List.<MarginFilter.DenseFilterFactory>of(
            DoubleFilter::new, ShortFilter::new, FloatFilter::new)) {
      long allocated = 0;
      for (int run = 0; run < 2; run++) { // The first run also loads classes.
        long before = threads.getCurrentThreadAllocatedBytes();
        TrainingSession.fit(
            new TrainingData(data, options, null, VectorOps.plain()),
            new PrimalPerceptronFactory(filter),
            Observer.NONE);
        allocated = threads.getCurrentThreadAllocatedBytes() - before;
      }
      assertThat((double) allocated).isBetween(8.0 * n, 0.75 * 8 * n * d);
    }
  }
}
