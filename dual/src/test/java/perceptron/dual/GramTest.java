package perceptron.dual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.RandomMatrices_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perceptron.core.InvalidInputException;
import perceptron.core.Kernel;
import perceptron.core.Rows;
import perceptron.core.internal.simd.VectorOps;
import perceptron.dual.internal.WholeGram;

class GramTest {
  @Test
  void matchesTheTextbookExample() {
    DMatrixRMaj rows = new DMatrixRMaj(new double[][] {{3, 3}, {4, 3}, {1, 1}});

    assertThat(Gram.of(rows).data).containsExactly(18, 21, 6, 21, 25, 7, 6, 7, 2);
  }

  @Property(seed = "1958", tries = 200)
  void isBitIdenticalToEjmlForEveryShape(
      @ForAll @IntRange(min = 1, max = 70) int n,
      @ForAll @IntRange(min = 1, max = 40) int d,
      @ForAll long seed) {
    DMatrixRMaj rows = RandomMatrices_DDRM.rectangle(n, d, -1, 1, new Random(seed));

    for (VectorOps vectorOps : List.of(VectorOps.plain(), VectorOps.fastest())) {
      DMatrixRMaj gram = new DMatrixRMaj(n, n);
      WholeGram.fill(gram, Rows.of(rows), Kernel.linear(), 1, vectorOps);
      assertThat(gram.data).isEqualTo(CommonOps_DDRM.multOuter(rows, null).data);
    }
  }

  @ParameterizedTest
  @CsvSource({"601, 77", "1031, 20", "2017, 9"})
  void resultIsIndependentOfThreadCount(int n, int d) {
    DMatrixRMaj rows = RandomMatrices_DDRM.rectangle(n, d, -1, 1, new Random(1));
    double[] expected = CommonOps_DDRM.multOuter(rows, null).data;

    for (int threads = 1; threads <= 5; threads++) {
      assertThat(Arrays.mismatch(Gram.of(rows, threads).data, expected)).isEqualTo(-1);
    }
  }

  @Test
  void rejectsAMatrixBeyondTheMaximumArrayLength() {
    assertThatThrownBy(() -> Gram.of(new DMatrixRMaj(46_341, 1)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("46341 rows", "17180 MB");
  }
}
