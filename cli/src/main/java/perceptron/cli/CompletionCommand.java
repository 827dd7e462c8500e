package perceptron.cli;

import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Learners;
import perceptron.dual.Kernels;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Options that offer different values need different labels, since the script is keyed by them. */
@Command(
    name = "completion",
    description = "Print the script that completes commands and options, in Bash or zsh.",
    footer = {"%nExample:", "  source <(perceptron completion)"})
final class CompletionCommand implements Runnable {
  @Spec private @Nullable CommandSpec spec;

  @Override
  public void run() {
    CommandLine root = Objects.requireNonNull(spec).root().commandLine();
    // picocli turns file names off for any value that is not a Path, and so for --test and
    // --plugins.
    root.getOut()
        .print(AutoComplete.bash(root.getCommandName(), root).replace("+o default", "-o default"));
  }

  /** What Tab offers for {@code --learner}. */
  static final class LearnerNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Learners.installed().all().stream().map(Learner::name).iterator();
    }
  }

  /** What Tab offers for {@code --kernel}. */
  static final class KernelNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Kernels.NAMES.iterator();
    }
  }
}
