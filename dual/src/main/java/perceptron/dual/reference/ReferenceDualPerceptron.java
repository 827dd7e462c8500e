package perceptron.dual.reference;

import static org.ejml.dense.row.CommonOps_DDRM.extractRow;
import static org.ejml.dense.row.mult.VectorVectorMult_DDRM.innerProd;

import org.ejml.data.DMatrixRMaj;

/**
 * The dual form (Aizerman, Braverman and Rozonoer 1964), in plain doubles and with no optimisation.
 * It sees the rows only through their Gram matrix Gᵢⱼ = K(xᵢ, xⱼ). A visit takes time proportional
 * to the number of rows.
 *
 * @param alpha αᵢ, which is η times the updates made on row i
 */
@SuppressWarnings("ArrayRecordComponent") // Results are read, and never compared.
public record ReferenceDualPerceptron(double[] alpha, double b) {

  /** Trains on labels y = ±1 until an epoch has no mistake, or for {@code maxEpochs}. */
  public static ReferenceDualPerceptron fit(
      DMatrixRMaj gram, int[] y, double rate, long maxEpochs) {
    int n = y.length;
    double[] alpha = new double[n];
    double b = 0;
    DMatrixRMaj alphaTimesY = new DMatrixRMaj(1, n);
    DMatrixRMaj gramRow = new DMatrixRMaj(1, n);

    boolean hasMistake = true;
    for (long epoch = 0; epoch < maxEpochs && hasMistake; epoch++) {
      hasMistake = false;
      for (int i = 0; i < n; i++) {
        if (y[i] * (innerProd(alphaTimesY, extractRow(gram, i, gramRow)) + b) <= 0) {
          alpha[i] += rate; // αᵢ += η
          b += rate * y[i]; // b += ηyᵢ
          alphaTimesY.set(i, alpha[i] * y[i]);
          hasMistake = true;
        }
      }
    }
    return new ReferenceDualPerceptron(alpha, b);
  }
}
