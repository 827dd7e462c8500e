package perceptron.examples;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import perceptron.core.reference.ReferencePrimalPerceptron;

/**
 * Runs the whole algorithm, which is the one method of {@link ReferencePrimalPerceptron}. The
 * trainers add exactness and speed to it. With no epoch limit, it ends only because a line
 * separates these points.
 */
public final class Example1WholeAlgorithm {
  private Example1WholeAlgorithm() {}

  public static void main(String[] args) {
    DMatrixRMaj rows = new DMatrixRMaj(new double[][] {{3, 3}, {4, 3}, {1, 1}});
    int[] y = {+1, +1, -1};

    ReferencePrimalPerceptron learned = ReferencePrimalPerceptron.fit(rows, y, 1, Long.MAX_VALUE);

    System.out.println("w = " + Arrays.toString(learned.w().data) + ", b = " + learned.b());
  }
}
