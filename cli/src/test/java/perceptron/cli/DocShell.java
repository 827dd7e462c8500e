package perceptron.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * As much of a shell as the pages use: {@code ./perceptron}, {@code printf}, {@code cat} and pipes.
 * It runs in this process, with a folder standing in for the working directory.
 */
record DocShell(Path folder) {
  static final String COMMAND = "./perceptron ";
  private static final Pattern FILE = Pattern.compile("(?<= )(?:\\S+/)?([\\w-]+\\.[a-z]{2,})\\b");

  /** With the plug-ins whose source the page shows. */
  static DocShell of(DocPage page, Path folder) throws IOException {
    DocJava.buildPlugins(page, folder);
    return new DocShell(folder);
  }

  static List<String> stages(String line) {
    return List.of(line.split(" \\| ", -1));
  }

  Outcome run(String line) throws IOException {
    Outcome last = new Outcome(0, "", "");
    for (String stage : stages(line)) {
      last = runStage(stage, last.text());
    }
    return last;
  }

  private Outcome runStage(String stage, String input) throws IOException {
    String arguments = stage.substring(stage.indexOf(' ') + 1);
    if (stage.startsWith(COMMAND)) {
      Outcome outcome = Outcome.of(folder, FILE.matcher(" " + arguments).replaceAll("./$1"), input);
      return new Outcome(outcome.status(), relative(outcome.out()), relative(outcome.err()));
    }
    if (stage.matches("printf '[^'%]*'")) {
      return new Outcome(0, arguments.replace("'", "").replace("\\n", "\n"), "");
    }
    if (stage.matches("cat \\S+")) {
      return new Outcome(0, Files.readString(folder.resolve(arguments)), "");
    }
    throw new AssertionError("The tests of the docs cannot run: " + stage);
  }

  private String relative(String text) {
    return text.replace(folder + File.separator, "");
  }
}
