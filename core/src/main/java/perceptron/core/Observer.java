package perceptron.core;

import java.util.function.Consumer;

/**
 * Receives the events of a run, on the training thread. It cannot change the result.
 *
 * <p>Events compute their values lazily, so unread values cost nothing. An event is therefore valid
 * only during the callback that receives it.
 */
public interface Observer {
  /** The no-op observer. The training loop creates no events for it. */
  Observer NONE = new Observer() {};

  /** Creates an observer that receives only epoch events. */
  static Observer ofEpochs(Consumer<Epoch> listener) {
    return new Observer() {
      @Override
      public void onEpoch(Epoch epoch) {
        listener.accept(epoch);
      }

      @Override
      public boolean watchesUpdates() {
        return false;
      }
    };
  }

  /** If false, {@link #onUpdate} need not be called, and classes can train on several threads. */
  default boolean watchesUpdates() {
    return this != NONE;
  }

  /** Called first, with the starting hyperplane: in standardised units if the rows are. */
  default void onStart(Hyperplane start) {}

  /** Called after each update. */
  default void onUpdate(Update update) {}

  /**
   * Called after each epoch, including the final mistake-free epoch and one truncated by a limit.
   */
  default void onEpoch(Epoch epoch) {}

  /** Returns an observer that notifies this one and then {@code other}. */
  default Observer and(Observer other) {
    if (this == NONE || other == NONE) {
      return this == NONE ? other : this;
    }
    Observer first = this;
    return new Observer() {
      @Override
      public void onStart(Hyperplane start) {
        first.onStart(start);
        other.onStart(start);
      }

      @Override
      public void onUpdate(Update update) {
        first.onUpdate(update);
        other.onUpdate(update);
      }

      @Override
      public void onEpoch(Epoch epoch) {
        first.onEpoch(epoch);
        other.onEpoch(epoch);
      }

      @Override
      public boolean watchesUpdates() {
        return first.watchesUpdates() || other.watchesUpdates();
      }
    };
  }
}
