package perceptron.core.reference;

import static org.ejml.dense.row.CommonOps_DDRM.addEquals;
import static org.ejml.dense.row.CommonOps_DDRM.rowsToVector;
import static org.ejml.dense.row.mult.VectorVectorMult_DDRM.innerProd;

import org.ejml.data.DMatrixRMaj;

/**
 * The primal form (Rosenblatt 1958), in plain doubles and with no optimisation. A visit takes time
 * proportional to the number of features.
 *
 * @param updateCounts the updates made on each row
 */
@SuppressWarnings("ArrayRecordComponent") // Results are read, and never compared.
public record ReferencePrimalPerceptron(DMatrixRMaj w, double b, long[] updateCounts) {

  /** Trains on rows with labels y = ±1 until an epoch has no mistake, or for {@code maxEpochs}. */
  public static ReferencePrimalPerceptron fit(
      DMatrixRMaj rows, int[] y, double rate, long maxEpochs) {
    DMatrixRMaj[] x = rowsToVector(rows, null);
    DMatrixRMaj w = new DMatrixRMaj(rows.numCols, 1);
    double b = 0;
    long[] updateCounts = new long[x.length];

    boolean hasMistake = true;
    for (long epoch = 0; epoch < maxEpochs && hasMistake; epoch++) {
      hasMistake = false;
      for (int i = 0; i < x.length; i++) {
        if (y[i] * (innerProd(w, x[i]) + b) <= 0) {
          addEquals(w, rate * y[i], x[i]); // w += ηyᵢxᵢ
          b += rate * y[i]; // b += ηyᵢ
          updateCounts[i]++;
          hasMistake = true;
        }
      }
    }
    return new ReferencePrimalPerceptron(w, b, updateCounts);
  }
}
