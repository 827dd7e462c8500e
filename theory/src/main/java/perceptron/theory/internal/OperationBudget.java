package perceptron.theory.internal;

/** The operations that a search may still perform, in machine-word multiplications, never time. */
public final class OperationBudget {
  private double remainingOperations;

  public OperationBudget(double operationCount) {
    this.remainingOperations = operationCount;
  }

  /** Thrown when a step would exceed the remaining budget. */
  public static final class BudgetExceededException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** Call before the step. A rejected charge deducts nothing, so a cheaper step may follow. */
  void chargeOperations(double operationCount) {
    if (operationCount > remainingOperations) {
      throw new BudgetExceededException();
    }
    remainingOperations -= operationCount;
  }

  /** The cost of multiplying two big integers, including the allocation of the result. */
  static double estimateProductCost(double bits, double otherBits) {
    return 40 + bits * otherBits / (64 * 64);
  }
}
