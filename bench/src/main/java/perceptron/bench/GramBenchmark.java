package perceptron.bench;

import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.CommonOps_MT_DDRM;
import org.ejml.dense.row.RandomMatrices_DDRM;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import perceptron.dual.Gram;

/** The Gram matrix against EJML's {@code multOuter}, which gives the same bits. */
public class GramBenchmark extends Settings {
  @Param("4000")
  public int rows;

  @Param("784")
  public int features;

  private DMatrixRMaj x = new DMatrixRMaj();

  public static DMatrixRMaj generate(int rows, int features) {
    return RandomMatrices_DDRM.rectangle(rows, features, -1, 1, new Random(1));
  }

  @Setup
  public void prepare() {
    x = generate(rows, features);
  }

  @Benchmark
  public DMatrixRMaj ejmlOneThread() {
    return CommonOps_DDRM.multOuter(x, null);
  }

  @Benchmark
  public DMatrixRMaj ejmlAllThreads() {
    return CommonOps_MT_DDRM.multOuter(x, null);
  }

  @Benchmark
  public DMatrixRMaj tiledOneThread() {
    return Gram.of(x, 1);
  }

  @Benchmark
  public DMatrixRMaj tiledAllThreads() {
    return Gram.of(x);
  }
}
