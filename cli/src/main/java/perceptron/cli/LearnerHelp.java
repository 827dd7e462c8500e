package perceptron.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Learners;
import perceptron.core.learners.Parameter;
import perceptron.dual.Kernels;
import perceptron.dual.Rbf;
import picocli.CommandLine;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The part of {@code --help} that lists the learners, plug-ins included, and the kernels. */
final class LearnerHelp {
  private static final String SECTION = "learners";

  private LearnerHelp() {}

  static void register(CommandLine main, Supplier<Learners> learners) {
    addSection(main, () -> "\n" + Layout.paragraph("Learners: " + names(learners.get()) + "."));
    main.getSubcommands().values().stream()
        .filter(command -> command.getCommand() instanceof TrainingJob)
        .forEach(command -> addSection(command, () -> details(learners.get())));
  }

  private static void addSection(CommandLine command, Supplier<String> text) {
    UsageMessageSpec usage = command.getCommandSpec().usageMessage();
    List<String> keys = new ArrayList<>(usage.sectionKeys());
    keys.add(keys.indexOf(UsageMessageSpec.SECTION_KEY_FOOTER_HEADING), SECTION);
    Map<String, CommandLine.IHelpSectionRenderer> sections = new HashMap<>(usage.sectionMap());
    sections.put(SECTION, help -> text.get());
    usage.sectionKeys(keys).sectionMap(sections);
  }

  private static String names(Learners learners) {
    return learners.all().stream().map(Learner::name).collect(Collectors.joining(", "));
  }

  private static String details(Learners learners) {
    StringBuilder text = new StringBuilder("\nLearners, and their parameters for --set:\n");
    learners
        .all()
        .forEach(each -> text.append(entry(each.name(), each.summary(), each.parameters())));
    return text.append("\nKernels, likewise:\n")
        .append(entry("linear", "x.x'", List.of()))
        .append(entry("poly", "(gamma*x.x' + offset)^degree", Kernels.parametersOf("poly")))
        .append(entry("rbf", "exp(-gamma*|x - x'|^2)", List.of(Rbf.WIDTH)))
        .append(Layout.fact("", Rbf.GAMMA.name() + ": " + Rbf.GAMMA.summary()))
        .toString();
  }

  private static String entry(String name, String summary, List<Parameter> parameters) {
    StringBuilder text = new StringBuilder(Layout.fact("  " + name, summary));
    for (Parameter each : parameters) {
      text.append(
          Layout.fact(
              "",
              "%s=%s: %s"
                  .formatted(each.name(), NumberFormatter.format(each.usual()), each.summary())));
    }
    return text.toString();
  }
}
