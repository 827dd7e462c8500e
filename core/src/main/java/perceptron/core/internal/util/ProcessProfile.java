package perceptron.core.internal.util;

/** The system property that describes the lifetime of the process. */
public final class ProcessProfile {
  /**
   * A system property. If it is true before training first runs, the process ends with its one job,
   * so vector code must amortise its compilation within that job.
   */
  public static final String SINGLE_JOB_PROPERTY = "perceptron.singleJob";

  private ProcessProfile() {}
}
