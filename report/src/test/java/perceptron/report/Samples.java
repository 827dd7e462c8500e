package perceptron.report;

import java.util.List;
import perceptron.core.Dataset;
import perceptron.core.Schema;
import perceptron.io.DataFile;

/** Data that several tests draw. */
final class Samples {
  static final Dataset BOOK = DataFile.sample("book").read();

  static final String MARKUP = "</script><b>&amp;";

  /** Each name is one that a careless page would run or garble. */
  static final Dataset AWKWARD =
      Dataset.of(new double[][] {{3, 3}, {4, 3}, {1, 1}}, List.of("好瓜", "好瓜", MARKUP))
          .withSchema(Schema.of(List.of("密度", "<!-- slot: style -->$1"), "<img src=x>"));

  private Samples() {}
}
