package perceptron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import perceptron.core.learners.Learner;

/** Builds a plug-in as its author would: compiles one class, and packs a jar. */
final class PluginJar {
  static final String SERVICES = "META-INF/services/" + Learner.class.getName();
  static final Path EXAMPLE = Path.of("../examples/src/main/java/perceptron/examples/Thermal.java");
  static final Path EXAMPLE_SERVICES = Path.of("../examples/src/main/resources", SERVICES);

  private PluginJar() {}

  /** The class files of a source, by their names in a jar. It sees the core module alone. */
  static Map<String, byte[]> compile(Path source, Path scratch) throws IOException {
    Path classes = Files.createTempDirectory(scratch, "classes");
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                errors,
                "-cp",
                core().toString(),
                "-d",
                classes.toString(),
                source.toString());
    assertThat(status).as(errors.toString(UTF_8)).isZero();

    Map<String, byte[]> entries = new TreeMap<>();
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = classes.relativize(file).toString().replace(File.separatorChar, '/');
        entries.put(name, Files.readAllBytes(file));
      }
    }
    return entries;
  }

  /** With a services file of this text, or with none if it is null. */
  static void write(Path jar, Map<String, byte[]> classes, @Nullable String services)
      throws IOException {
    Map<String, byte[]> entries = new TreeMap<>(classes);
    if (services != null) {
      entries.put(SERVICES, services.getBytes(UTF_8));
    }
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        out.putNextEntry(new JarEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
  }

  private static Path core() {
    try {
      return Path.of(Learner.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException impossible) {
      throw new AssertionError(impossible);
    }
  }
}
