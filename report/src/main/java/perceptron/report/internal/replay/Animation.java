package perceptron.report.internal.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import perceptron.core.Observer;
import perceptron.report.internal.drawing.Scatter;
import perceptron.report.internal.space.DataSpace;
import perceptron.report.internal.space.Exhibit;
import perceptron.report.internal.space.Point;

/** The pictures of a run, from its start through its updates to its result. */
public final class Animation {
  private Animation() {}

  public static List<Scatter> of(Exhibit exhibit) {
    DataSpace space = DataSpace.of(exhibit, Set.of(), null, Detail.FILM.cells());
    List<Scatter> pictures = new ArrayList<>();
    pictures.add(new Scatter(exhibit, space, Rerun.start(exhibit), "The start", List.of()));
    Rerun.watch(
        exhibit,
        new Sampling(exhibit.run().updates(), Detail.FILM.updatesFor(exhibit, space)),
        step ->
            pictures.add(
                new Scatter(
                    exhibit,
                    space,
                    step.after(),
                    step.caption(exhibit),
                    List.of(Point.of(exhibit.data(), step.row(), exhibit.model(), false)))),
        Observer.NONE);
    pictures.add(new Scatter(exhibit, space, exhibit.model(), exhibit.outcome(), List.of()));
    return pictures;
  }
}
