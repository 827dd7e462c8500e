package perceptron.io.internal.reading;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** Counts the missing and unseen values in a file that is read for a model. */
final class ReadWarnings {
  long unseenValues;
  long filledValues;
  private long unseenCategories;
  private String firstUnseenCategory = "";

  void addUnseenCategory(Supplier<String> location) {
    if (unseenCategories++ == 0) {
      firstUnseenCategory = location.get();
    }
  }

  void add(ReadWarnings later) {
    firstUnseenCategory = unseenCategories == 0 ? later.firstUnseenCategory : firstUnseenCategory;
    unseenValues += later.unseenValues;
    unseenCategories += later.unseenCategories;
  }

  void report(String fileName, Consumer<String> notes) {
    if (filledValues > 0) {
      notes.accept(
          "%s: %s missing, and filled in from the training rows."
              .formatted(fileName, formatValueCount(filledValues)));
    }
    if (unseenValues > 0) {
      notes.accept(
          "%s: %s in features that training never saw, and passed over."
              .formatted(fileName, formatValueCount(unseenValues)));
    }
    if (unseenCategories > 0) {
      notes.accept(
          "%s: %s in no category that training saw, and passed over. The first is %s."
              .formatted(fileName, formatValueCount(unseenCategories), firstUnseenCategory));
    }
  }

  private static String formatValueCount(long count) {
    return count == 1 ? "1 value is" : count + " values are";
  }
}
