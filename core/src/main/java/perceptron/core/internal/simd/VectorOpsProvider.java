package perceptron.core.internal.simd;

import perceptron.core.internal.util.ProcessProfile;

/** Chooses the inner loops, once. The vector class is loaded by name, since it may not link. */
final class VectorOpsProvider {
  static final VectorOps SCALAR = new ScalarOps();

  // Scalar loops read about this many values in the time that vector code takes to be compiled.
  private static final long BREAK_EVEN_VALUES = 1_000_000_000;
  private static final long BREAK_EVEN_NANOS = 1_500_000_000;

  private static final boolean IS_SINGLE_JOB =
      Boolean.getBoolean(ProcessProfile.SINGLE_JOB_PROPERTY);
  private static final long START_NANOS = System.nanoTime();

  private VectorOpsProvider() {}

  /** Both implementations give the same results, so the clock affects only the speed. */
  static VectorOps forWork(double valueCount) {
    boolean isShortJob =
        IS_SINGLE_JOB
            && valueCount < BREAK_EVEN_VALUES
            && System.nanoTime() - START_NANOS < BREAK_EVEN_NANOS;
    return isShortJob ? SCALAR : FastestHolder.INSTANCE;
  }

  /** A lazy holder, so that a short job never loads the Vector API. */
  static final class FastestHolder {
    static final VectorOps INSTANCE = loadFastest();

    private FastestHolder() {}
  }

  private static VectorOps loadFastest() {
    if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
      return SCALAR;
    }
    try {
      return Class.forName(VectorOpsProvider.class.getPackageName() + ".SimdOps")
          .asSubclass(VectorOps.class)
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException | LinkageError incompatible) {
      // An incubating API may change between JDKs, and the scalar loops give the same results.
      System.getLogger(VectorOps.class.getName())
          .log(System.Logger.Level.WARNING, "Training without the Vector API: " + incompatible);
      return SCALAR;
    }
  }
}
