package perceptron.examples;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;
import perceptron.core.learners.Averaged;
import perceptron.core.structured.SequenceModel;
import perceptron.core.structured.SequenceTrainer;
import perceptron.core.structured.StructuredRun;
import perceptron.io.Treebank;

/**
 * A part-of-speech tagger: the averaged structured perceptron, trained on one CoNLL-U file and
 * tested on another.
 *
 * <p>Notice that all it knows of language is in {@link #features}. In the sample sentence, only the
 * context can tell one "book" from the other.
 */
public final class Example5Tagger {
  private static final List<String> SAMPLE =
      List.of("I will book a flight to Zanzibar and read a book .".split(" "));

  private Example5Tagger() {}

  public static void main(String[] args) {
    if (args.length < 2 || args.length > 3 || (args.length == 3 && !args[2].matches("\\d{1,18}"))) {
      fail("Usage: Example5Tagger TRAIN.conllu TEST.conllu [SEED]");
    }
    try {
      long seed = args.length == 3 ? Long.parseLong(args[2]) : 1;
      tag(Treebank.read(Path.of(args[0])), Treebank.read(Path.of(args[1])), seed);
    } catch (InvalidInputException badFile) {
      fail(String.valueOf(badFile.getMessage()));
    }
  }

  private static void tag(Treebank train, Treebank test, long seed) {
    Options options = Options.defaults().withLearner(new Averaged()).withSeed(seed);
    StructuredRun<SequenceModel<String>> run =
        new SequenceTrainer<>(Example5Tagger::features, options)
            .fit(train.sentences(), train.tags());
    System.out.println(run);

    int words = 0;
    int right = 0;
    for (int i = 0; i < test.sentences().size(); i++) {
      List<String> guess = run.model().predict(test.sentences().get(i));
      for (int t = 0; t < guess.size(); t++, words++) {
        right += guess.get(t).equals(test.tags().get(i).get(t)) ? 1 : 0;
      }
    }
    System.out.printf(
        Locale.ROOT,
        "test accuracy %.2f %% (%d of %d words)%n",
        100.0 * right / words,
        right,
        words);

    System.out.println(String.join(" ", SAMPLE));
    System.out.println(String.join(" ", run.model().predict(SAMPLE)));
  }

  private static List<String> features(List<String> sentence, int t) {
    String word = wordAt(sentence, t).toLowerCase(Locale.ROOT);
    String previous = wordAt(sentence, t - 1).toLowerCase(Locale.ROOT);
    String next = wordAt(sentence, t + 1).toLowerCase(Locale.ROOT);
    String shape = shape(sentence.get(t));
    List<String> features =
        new ArrayList<>(
            List.of(
                "bias",
                "word=" + word,
                "as written=" + sentence.get(t),
                "previous=" + previous,
                "next=" + next,
                "previous, word=" + previous + " " + word,
                "word, next=" + word + " " + next,
                "shape=" + shape,
                "shape, ending=" + shape + " " + suffix(word, 1),
                "previous shape=" + shape(wordAt(sentence, t - 1)),
                "next shape=" + shape(wordAt(sentence, t + 1))));
    // The parts of a word speak for the words that training never saw.
    for (int k = 1; k <= 5; k++) {
      features.add("suffix" + k + "=" + suffix(word, k));
    }
    for (int k = 1; k <= 4; k++) {
      features.add("prefix" + k + "=" + word.substring(0, Math.min(k, word.length())));
    }
    for (String kind : List.of("X", "x", "9", "-")) {
      if (shape.contains(kind)) {
        features.add("has " + kind);
      }
    }
    return features;
  }

  /** Empty beyond either end of the sentence. */
  private static String wordAt(List<String> sentence, int t) {
    return t >= 0 && t < sentence.size() ? sentence.get(t) : "";
  }

  private static String suffix(String word, int length) {
    return word.substring(Math.max(0, word.length() - length));
  }

  /** "Covid-19" has the shape Xx-9. */
  private static String shape(String word) {
    return word.replaceAll("\\p{Lu}+", "X").replaceAll("\\p{Ll}+", "x").replaceAll("\\d+", "9");
  }

  private static void fail(String message) {
    System.err.println(message);
    System.exit(2);
  }
}
