package perceptron.dual;

import java.util.List;
import java.util.Optional;
import perceptron.core.learners.Parameter;
import perceptron.core.learners.Parameter.Range;
import perceptron.core.learners.Visit;

/**
 * The Projectron (Orabona, Keshet and Caputo 2008). A mistake that lies within ε of the span of the
 * stored rows is projected onto them, and only the others are stored. Memory and the time of an
 * update grow as the square of their number.
 */
public final class Projectron implements SupportLearner {
  public static final Parameter EPSILON =
      Parameter.of("epsilon", "larger keeps fewer rows", Range.NOT_NEGATIVE, 0.3);

  @Override
  public String name() {
    return "projectron";
  }

  @Override
  public String summary() {
    return "a kernel model that keeps only rows unlike the rest";
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(EPSILON);
  }

  @Override
  public void update(Visit visit, Support support) {
    double step = visit.y() * visit.rate();
    Optional<double[]> projection = support.projectWithin(visit.get(EPSILON));
    if (projection.isEmpty()) {
      support.append(step);
      return;
    }
    double[] c = projection.get();
    for (int slot = 0; slot < c.length; slot++) {
      support.add(slot, step * c[slot]);
    }
  }
}
