package perceptron.dual;

import java.util.List;
import perceptron.core.learners.Parameter;
import perceptron.core.learners.Parameter.Range;
import perceptron.core.learners.Visit;

/**
 * The randomised budget perceptron (Cavallanti, Cesa-Bianchi and Gentile 2007): the kernel
 * perceptron, except that an update first evicts a random support row if B rows are stored.
 */
public final class Budget implements SupportLearner {
  public static final Parameter BUDGET =
      Parameter.of("budget", "the most rows kept for a class", Range.COUNT, 500);

  @Override
  public String name() {
    return "budget";
  }

  @Override
  public String summary() {
    return "a kernel model of a fixed size";
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(BUDGET);
  }

  @Override
  public void update(Visit visit, Support support) {
    while (support.size() >= visit.get(BUDGET)) {
      support.remove(visit.random(support.size()));
    }
    support.append(visit.y() * visit.rate());
  }
}
