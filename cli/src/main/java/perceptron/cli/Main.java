package perceptron.cli;

import java.io.File;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.InvalidInputException;
import perceptron.core.internal.util.ProcessProfile;
import perceptron.core.learners.Learners;
import perceptron.io.internal.Room;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * The {@code perceptron} command. It exits with 0 when the job ran, and otherwise with an {@link
 * ExitStatus}.
 */
@Command(
    name = "perceptron",
    description = "Train the perceptron and its family, primal or dual, with exact decisions.",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    abbreviateSynopsis = true,
    sortOptions = false,
    synopsisSubcommandLabel = "COMMAND",
    footer = "%nStart with 'perceptron demo'. Each command has its own --help.")
public final class Main {
  @Option(
      names = "--plugins",
      paramLabel = "JAR",
      split = ",",
      scope = ScopeType.INHERIT,
      description = "Add the learners in these jars.")
  private List<String> jars = new ArrayList<>();

  private @Nullable Learners learners;

  private Main() {}

  /** Loaded on first use, which is after the options are read. */
  private Learners learners() {
    if (learners == null) {
      learners = jars.isEmpty() ? Learners.installed() : Learners.withPlugins(paths(jars));
    }
    return learners;
  }

  /** The jars of {@code --plugins}, each of which may be a class path. */
  static List<Path> paths(List<String> jars) {
    return jars.stream()
        .flatMap(each -> Stream.of(each.split(File.pathSeparator)))
        .map(Path::of)
        .distinct()
        .toList();
  }

  /**
   * Reading a command's options takes a good part of a short run, so only the one named is made.
   */
  private Stream<Object> subcommands(Terminal terminal, String... args) {
    Map<String, Supplier<Object>> all = new LinkedHashMap<>();
    all.put("demo", () -> new DemoCommand(terminal));
    all.put("train", () -> new TrainCommand(terminal, this::learners));
    all.put("predict", () -> new PredictCommand(terminal));
    all.put("evaluate", () -> new EvaluateCommand(terminal));
    all.put("certify", () -> new CertifyCommand(terminal));
    all.put("tune", () -> new TuneCommand(terminal, this::learners));
    all.put("compare", () -> new CompareCommand(terminal, this::learners));
    all.put("generate", () -> new GenerateCommand(terminal));
    all.put("playground", () -> new PlaygroundCommand(terminal, this::learners));
    all.put("bench", () -> new BenchCommand(terminal, () -> paths(jars)));
    all.put("completion", CompletionCommand::new);
    Supplier<Object> named = args.length == 0 ? null : all.get(args[0]);
    boolean needsAll = named == null || args[0].equals("completion");
    return (needsAll ? all.values().stream() : Stream.of(named)).map(Supplier::get);
  }

  /** Refuses a broken plug-in first, whether the job is to run or to print help. */
  private int execute(Terminal terminal, ParseResult parsed) {
    try {
      if (!jars.isEmpty()) {
        learners();
      }
    } catch (InvalidInputException broken) {
      return ExitStatus.report(terminal, String.valueOf(broken.getMessage()));
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true"); // Drawing a plot must not ask for a display.
    Interruption.listen();
    System.setProperty(ProcessProfile.SINGLE_JOB_PROPERTY, "true");
    Interruption.exitUnlessSignalled(run(ProcessStreams.openTerminal(), args));
  }

  static int run(Terminal terminal, String... args) {
    for (String argument : args) {
      Optional<String> error = LocaleCheck.findDecodingError("the argument", argument);
      if (error.isPresent()) {
        return ExitStatus.report(terminal, error.get());
      }
    }
    Main main = new Main();
    CommandLine command = new CommandLine(main);
    main.subcommands(terminal, args).forEach(command::addSubcommand);
    command
        .setOut(terminal.rawOut())
        .setErr(terminal.err())
        .setExpandAtFiles(false)
        .setExecutionStrategy(parsed -> main.execute(terminal, parsed))
        .setParameterExceptionHandler(
            (misuse, given) -> ExitStatus.report(terminal, explain(misuse)))
        .setExecutionExceptionHandler((failure, failed, parsed) -> report(terminal, failure));
    Choices.register(command);
    LearnerHelp.register(command, main::learners);
    try {
      return command.execute(args.length == 0 ? new String[] {"--help"} : args);
    } catch (OutOfMemoryError full) {
      return ExitStatus.report(terminal, "The job does not fit in Java's memory. " + Room.ADVICE);
    } finally {
      terminal.out().flush();
      terminal.err().flush();
    }
  }

  private static String explain(ParameterException misuse) {
    List<String> guesses =
        misuse instanceof UnmatchedArgumentException unknown ? unknown.getSuggestions() : List.of();
    return "%s.%s See '%s --help'."
        .formatted(
            misuse.getMessage(),
            guesses.isEmpty() ? "" : " Did you mean " + String.join(" or ", guesses) + "?",
            misuse.getCommandLine().getCommandSpec().qualifiedName());
  }

  /** Rethrows a failure that is a defect, so that its stack trace is printed. */
  private static int report(Terminal terminal, Exception failure) throws Exception {
    int status;
    if (failure instanceof UncheckedIOException ioFailure) {
      status = ExitStatus.report(terminal, ioFailure);
    } else if (failure instanceof InvalidInputException
        || failure instanceof InvalidPathException) {
      status = ExitStatus.report(terminal, String.valueOf(failure.getMessage()));
    } else {
      throw failure;
    }
    // No relative path can be opened in such a directory, which may well be the cause.
    LocaleCheck.findDecodingError("the working directory", System.getProperty("user.dir"))
        .ifPresent(terminal::note);
    return status;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"perceptron " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
