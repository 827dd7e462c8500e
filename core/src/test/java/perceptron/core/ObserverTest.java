package perceptron.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.core.PrimalTrainerTest.BOOK;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ObserverTest {
  private static final class EventLogObserver implements Observer {
    final List<String> lines = new ArrayList<>();
    Update lastUpdate;

    @Override
    public void onStart(Hyperplane start) {
      lines.add("start " + start);
    }

    @Override
    public void onUpdate(Update u) {
      lastUpdate = u;
      lines.add(
          "%s.%s row %s scored %s, alpha %s: %s"
              .formatted(u.epoch(), u.number(), u.row(), u.score(), u.alpha(), u.hyperplane()));
    }

    @Override
    public void onEpoch(Epoch e) {
      lines.add(
          "epoch %s: %s updates, %s errors, loss %s, at %s"
              .formatted(e.number(), e.updates(), e.errors(), e.loss(), e.progress()));
    }
  }

  @ParameterizedTest
  @EnumSource
  void receivesEachUpdateAndEpochInOrder(Arithmetic arithmetic) {
    EventLogObserver log = new EventLogObserver();
    EventLogObserver copy = new EventLogObserver();
    Options options = Options.defaults().withRate(0.5).withMaxEpochs(2).withArithmetic(arithmetic);

    new PrimalTrainer(options).fit(BOOK, log.and(Observer.NONE).and(copy));

    assertThat(log.lines)
        .containsExactly(
            "start 0 = 0",
            "1.1 row 0 scored 0.0, alpha 0.5: 1.5*x1 + 1.5*x2 + 0.5 = 0",
            "1.2 row 2 scored 3.5, alpha 0.5: x1 + x2 = 0",
            "epoch 1: 2 updates, 1 errors, loss 2.0, at 0.5",
            "2.3 row 2 scored 2.0, alpha 1.0: 0.5*x1 + 0.5*x2 - 0.5 = 0",
            "epoch 2: 1 updates, 1 errors, loss 0.5, at 1.0")
        .isEqualTo(copy.lines);
  }

  @Test
  void receivesTheFinalMistakeFreeEpoch() {
    EventLogObserver log = new EventLogObserver();

    new PrimalTrainer().fit(BOOK, log);

    assertThat(log.lines).last().asString().startsWith("epoch 6: 0 updates, 0 errors");
  }

  @Test
  void eventIsInvalidAfterItsCallback() {
    EventLogObserver log = new EventLogObserver();

    new PrimalTrainer().fit(BOOK, log);

    assertThatThrownBy(log.lastUpdate::hyperplane).isInstanceOf(IllegalStateException.class);
  }
}
