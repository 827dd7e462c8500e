package perceptron.bench.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Run;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Learners;
import perceptron.dual.Kernels;

class JobsTest {
  private static final Size SMALL = new Size(100, 4, 2);

  @TempDir static Path folder;

  static Stream<String> names() {
    return Jobs.all().stream().map(Job::name);
  }

  @ParameterizedTest
  @MethodSource("names")
  void eachRunsAndAFitWithAPeerMakesAllItsEpochs(String name) {
    Job job = Jobs.named(name);
    Object result = job.input(folder, SMALL, 1).prepareCall().get();

    assertThat(result).isNotNull();
    if (job.peer().contains("fit")) {
      assertThat(((Run) result).epochs()).isEqualTo(job.options().maxEpochs().orElseThrow());
    }
  }

  @Test
  void everyLearnerKernelAndOrderIsTimed() {
    List<Options> timed = Jobs.all().stream().map(Job::options).toList();

    assertThat(timed.stream().map(it -> it.learner().name()))
        .containsAll(Learners.installed().all().stream().map(Learner::name).toList());
    assertThat(timed.stream().map(it -> it.kernel().name())).containsAll(Kernels.NAMES);
    assertThat(timed.stream().map(Options::order)).contains(Order.values());
  }

  @ParameterizedTest
  @EnumSource(names = {"GZIP", "ARFF", "XLSX"})
  void theFormatsOfTablesHoldTheSameRows(Format format) {
    assertThat(format.open(format.in(folder, SMALL, 1)).read().rows())
        .isEqualTo(Format.CSV.open(Format.CSV.in(folder, SMALL, 1)).read().rows());
  }
}
