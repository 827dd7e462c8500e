package perceptron.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.ops.DConvertMatrixStruct;
import org.junit.jupiter.api.Test;

class RowsTest {
  @Property(seed = "1958", tries = 200)
  void sparseAndDenseResultsAreBitIdentical(
      @ForAll @IntRange(min = 1, max = 30) int d, @ForAll long seed) {
    Random random = new Random(seed);
    double[][] x = new double[3][d];
    for (double[] row : x) {
      Arrays.setAll(row, j -> random.nextInt(3) == 0 ? random.nextGaussian() : 0);
    }
    Rows dense = Rows.of(x);
    Rows sparse =
        Rows.of(DConvertMatrixStruct.convert(new DMatrixRMaj(x), (DMatrixSparseCSC) null, 0));
    double dot = 0;
    double distance = 0;
    for (int j = 0; j < d; j++) {
      dot += x[0][j] * x[1][j];
      distance += (x[0][j] - x[1][j]) * (x[0][j] - x[1][j]);
    }

    assertThat(sparse.isSparse()).isTrue();
    assertThat(sparse).isEqualTo(dense);
    assertThat(sparse.dense().data).isEqualTo(dense.dense().data);
    assertThat(sparse.select(2, 0)).isEqualTo(Rows.of(new double[][] {x[2], x[0]}));
    for (Rows left : List.of(dense, sparse)) {
      for (Rows right : List.of(dense, sparse)) {
        assertThat(left.get(0).dot(right.get(1))).isEqualTo(dot);
        assertThat(left.get(0).squaredDistance(right.get(1))).isEqualTo(distance);
        assertThat(left.get(2)).isEqualTo(right.get(2)).hasSameHashCodeAs(right.get(2));
      }
    }
  }

  @Test
  void sparseDatasetIsFilteredLikeADenseOne() {
    Dataset dense = Dataset.of(new double[][] {{1, 0, 2}, {0, 3, 4}, {5, 0, 6}}, 0, 1, 2);

    Dataset filtered =
        dense.sparse().withRowWeights(2, 4, 6).keepClasses("0", "2").keepFeatures("x2", "x1");

    assertThat(filtered.rows().isSparse()).isTrue();
    assertThat(filtered.rows()).isEqualTo(Rows.of(new double[][] {{0, 1}, {0, 5}}));
    assertThat(List.of(filtered.rowWeight(0), filtered.rowWeight(1))).containsExactly(2.0, 6.0);
  }

  @Test
  void indicesOutOfOrderAreSortedInACopy() {
    DMatrixSparseCSC examples = createSparseExample(new int[] {2, 0}, 5, 7);

    assertThat(Rows.ofColumns(examples).get(0).toArray()).containsExactly(7, 0, 5);
    assertThat(examples.nz_rows).containsExactly(2, 0);
  }

  @Test
  void invalidRowsAreRejectedWithTheirIndex() {
    assertThatThrownBy(() -> Rows.ofColumns(createSparseExample(new int[] {1, 1}, 5, 7)))
        .hasMessageContaining("Row 1 stores column 2 twice");
    assertThatThrownBy(() -> Rows.ofColumns(createSparseExample(new int[] {0, 2}, 5, Double.NaN)))
        .hasMessageContaining("Row 1, column 3 is NaN");
    assertThatThrownBy(() -> Row.sparse(3, new int[] {2, 1}, new double[2]))
        .hasMessageContaining("ascending order from 0 to 2, but columns[1] is 1");
    assertThatThrownBy(() -> Row.sparse(3, new int[] {3}, new double[1]))
        .hasMessageContaining("from 0 to 2");
  }

  private static DMatrixSparseCSC createSparseExample(int[] columns, double... values) {
    DMatrixSparseCSC examples = new DMatrixSparseCSC(3, 1, 2);
    examples.nz_rows = columns;
    examples.nz_values = values;
    examples.nz_length = examples.col_idx[1] = 2;
    return examples;
  }

  @Test
  void rowsOfDifferentWidthsHaveNoProductOrDistance() {
    Row narrow = Rows.of(new double[][] {{3, 3}, {4, 3}}).get(0);

    assertThatThrownBy(() -> Row.of(1, 1, 1).dot(narrow)).isInstanceOf(InvalidInputException.class);
    assertThatThrownBy(() -> narrow.squaredDistance(Row.of(1, 1, 1)))
        .isInstanceOf(InvalidInputException.class);
  }
}
