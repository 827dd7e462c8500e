package perceptron.report.internal.space;

import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import perceptron.core.Row;
import perceptron.core.internal.util.RandomStreams;

/**
 * The first principal component of some rows, among the directions square to a given one. Power
 * iteration finds it in time proportional to the values stored, where an SVD would make them dense.
 */
final class LeadingDirection {
  private static final int ROUNDS = 40;

  /** Less than this share of a vector is rounding. */
  private static final double NOISE = 1e-9;

  private final DMatrixRMaj direction;
  private final double mean;

  /** An excluded direction of 0 excludes nothing. */
  LeadingDirection(List<Row> rows, double[] excluded) {
    DMatrixRMaj normal = new DMatrixRMaj(excluded);
    NormOps_DDRM.normalizeF(normal);
    DMatrixRMaj v = new DMatrixRMaj(RandomStreams.forStart(1).nextGaussians(excluded.length, 1));
    for (int round = 0; round < ROUNDS; round++) {
      v = timesCovariance(rows, unitWithout(normal, v));
    }
    this.direction = unitWithout(normal, v);
    if (CommonOps_DDRM.elementMax(direction) < CommonOps_DDRM.elementMaxAbs(direction)) {
      CommonOps_DDRM.changeSign(direction);
    }
    this.mean = rows.stream().mapToDouble(x -> x.dot(direction.data)).average().orElseThrow();
  }

  /** Up to a factor. */
  private static DMatrixRMaj timesCovariance(List<Row> rows, DMatrixRMaj v) {
    DMatrixRMaj along = new DMatrixRMaj(rows.stream().mapToDouble(x -> x.dot(v.data)).toArray());
    double size = NormOps_DDRM.normF(along);
    CommonOps_DDRM.add(along, -CommonOps_DDRM.elementSum(along) / rows.size());
    DMatrixRMaj product = v.createLike();
    if (NormOps_DDRM.normF(along) > NOISE * size) {
      NormOps_DDRM.normalizeF(along);
      IntStream.range(0, rows.size()).forEach(i -> rows.get(i).addTo(product.data, along.data[i]));
    }
    return product;
  }

  /** Gives 0 if nothing is left. */
  private static DMatrixRMaj unitWithout(DMatrixRMaj normal, DMatrixRMaj v) {
    NormOps_DDRM.normalizeF(v);
    CommonOps_DDRM.addEquals(v, -CommonOps_DDRM.dot(v, normal), normal);
    if (NormOps_DDRM.normF(v) < NOISE) {
      v.zero();
    }
    NormOps_DDRM.normalizeF(v);
    return v;
  }

  /** How far the row lies from the rows' mean, in this direction. */
  double along(Row x) {
    return x.dot(direction.data) - mean;
  }
}
