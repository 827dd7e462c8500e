package perceptron.cli;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets SIGINT or SIGTERM end training before it ends the process, so that the partial model is
 * still delivered. Either way the JVM exits with 128 plus the number of the signal.
 */
final class Interruption {
  private static @Nullable Thread training;
  private static boolean signalled;

  private Interruption() {}

  /** Java shows a signal only by running its shutdown hooks, and exits once they have all ended. */
  static void listen() {
    Runtime.getRuntime().addShutdownHook(new Thread(Interruption::awaitDelivery, "interruption"));
  }

  private static void awaitDelivery() {
    Thread thread = interrupt();
    try {
      if (thread != null) {
        thread.join();
      }
    } catch (InterruptedException again) {
      Thread.currentThread().interrupt();
    }
  }

  private static synchronized @Nullable Thread interrupt() {
    signalled = true;
    if (training != null) {
      training.interrupt();
    }
    return training;
  }

  static <T> T during(Supplier<T> job) {
    setTraining(Thread.currentThread());
    try {
      return job.get();
    } finally {
      setTraining(null);
      Thread.interrupted(); // Or the test rows could not be read or scored.
    }
  }

  private static synchronized void setTraining(@Nullable Thread thread) {
    training = thread;
  }

  /** After a signal this returns, since the JVM is already exiting with the signal's status. */
  static void exitUnlessSignalled(int status) {
    if (!wasSignalled()) {
      System.exit(status);
    }
  }

  /**
   * True even if training ended for another reason: Ctrl-C also ends the program that feeds a pipe,
   * which looks like the end of the data.
   */
  static synchronized boolean wasSignalled() {
    return signalled;
  }
}
