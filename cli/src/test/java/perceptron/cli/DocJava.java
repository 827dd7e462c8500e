package perceptron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Compiles a page's {@code java} blocks. A block is either a whole source file, or statements that
 * need only imports and those files.
 */
final class DocJava {
  private static final Pattern TYPE = Pattern.compile("(?m)^(?:public )?(?:class|record) (\\w+)");
  private static final Pattern PACKAGE = Pattern.compile("(?m)^package (.*);");
  private static final Pattern LEARNER = Pattern.compile("implements \\w*Learner\\b");

  /** A comment after a statement gives its value, unless it is a sentence with a full stop. */
  private static final Pattern VALUE =
      Pattern.compile("(?m)^ *(?:System\\.out\\.println(\\(.*\\))|(.*)); +// (.*[^.\\n])$");

  private static final String IMPORTS =
      Stream.of(
              "java.nio.file.Path java.util.Arrays java.util.List java.util.Map org.ejml.data.*",
              "perceptron.core.* perceptron.core.learners.* perceptron.core.structured.*",
              "perceptron.dual.* perceptron.io.* perceptron.lab.* perceptron.report.*",
              "perceptron.theory.*")
          .flatMap(names -> Stream.of(names.split(" ")))
          .map(name -> "import " + name + ";")
          .collect(joining());

  private static final String SNIPPET =
      """
      %s
      public class %s {
        public static void run(Path folder, java.util.function.BiConsumer<Object, String> check)
            throws Exception {
          var nowhere = new java.io.PrintStream(java.io.OutputStream.nullOutputStream());
      %s
        }
      }
      """;

  private DocJava() {}

  /** Compiles into the folder, and names the class that each block of statements became. */
  static List<String> compile(DocPage page, Path folder) throws IOException {
    List<String> snippets = new ArrayList<>();
    List<String> arguments =
        new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-d", folder.toString()));
    arguments.addAll(List.of("-cp", System.getProperty("java.class.path")));
    for (String block : page.blocks("java")) {
      String source = block;
      if (!TYPE.matcher(block).find()) {
        String name = "Block" + (snippets.size() + 1);
        snippets.add(name);
        source = SNIPPET.formatted(IMPORTS, name, checked(block));
      }
      arguments.add(save(source, folder).toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, arguments.toArray(String[]::new));
    assertThat(status).as("%s:%n%s", page, errors.toString(UTF_8)).isZero();
    return snippets;
  }

  /** Packs each learner that the page shows, so that {@code Thermal} gives {@code thermal.jar}. */
  static void buildPlugins(DocPage page, Path folder) throws IOException {
    for (String block : page.blocks("java")) {
      if (LEARNER.matcher(block).find()) {
        String name = typeOf(block);
        Matcher within = PACKAGE.matcher(block);
        PluginJar.write(
            folder.resolve(name.toLowerCase(Locale.ROOT) + ".jar"),
            PluginJar.compile(save(block, folder), folder),
            within.find() ? within.group(1) + "." + name : name);
      }
    }
  }

  /** Hands each value to {@code check}, and keeps files in the folder and off the real streams. */
  private static String checked(String statements) {
    return VALUE
        .matcher(statements)
        .replaceAll(
            line ->
                Matcher.quoteReplacement(
                    "check.accept(%s, \"%s\");"
                        .formatted(
                            line.group(line.group(1) == null ? 2 : 1),
                            line.group(3).replace("\\", "\\\\").replace("\"", "\\\""))))
        .replace("Path.of(", "folder.resolve(")
        .replaceAll("System\\.(out|err)\\b", "nowhere")
        .replaceAll("System\\.in\\b", "java.io.InputStream.nullInputStream()");
  }

  private static Path save(String source, Path folder) throws IOException {
    return Files.writeString(folder.resolve(typeOf(source) + ".java"), source);
  }

  private static String typeOf(String source) {
    return TYPE.matcher(source).results().findFirst().orElseThrow().group(1);
  }
}
