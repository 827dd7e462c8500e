package perceptron.core.learners;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perceptron.core.InvalidInputException;

/**
 * The learners that {@link ServiceLoader} finds, the built-in ones among them. A jar registers its
 * own by naming their classes in {@code META-INF/services/perceptron.core.learners.Learner}.
 */
public final class Learners {
  private final Map<String, Learner> byName = new LinkedHashMap<>();

  private Learners(ClassLoader loader) {
    try {
      ServiceLoader.load(Learner.class, loader).stream()
          .sorted(Comparator.comparingInt(provider -> getSortRank(provider.type())))
          .forEach(provider -> register(provider.get()));
    } catch (ServiceConfigurationError | LinkageError error) {
      throw new InvalidInputException(
          "A learner cannot be loaded: " + joinCauseMessages(error), error);
    }
  }

  /** The built-in learners come first, whatever the order of the class path. */
  private static int getSortRank(Class<?> type) {
    String packageName = type.getPackageName();
    return packageName.equals(Learner.class.getPackageName())
        ? 0
        : packageName.equals("perceptron.dual") ? 1 : 2;
  }

  /** ServiceLoader reports only which class failed. The causes give the reason. */
  private static String joinCauseMessages(Throwable error) {
    return Stream.iterate(error, Objects::nonNull, Throwable::getCause)
        .map(Throwable::getMessage)
        .filter(Objects::nonNull)
        .collect(Collectors.joining(": "));
  }

  /** Loads the learners on the class path. */
  public static Learners installed() {
    return new Learners(Learner.class.getClassLoader());
  }

  /**
   * Loads the learners on the class path, then those in {@code jars}. A jar's code runs with the
   * caller's privileges, so pass only trusted jars.
   */
  public static Learners withPlugins(List<Path> jars) {
    URL[] urls = jars.stream().map(Learners::toPluginUrl).toArray(URL[]::new);
    return new Learners(new URLClassLoader(urls, Learner.class.getClassLoader()));
  }

  private static URL toPluginUrl(Path jar) {
    String registration = "META-INF/services/" + Learner.class.getName();
    try (JarFile jarFile = new JarFile(jar.toFile())) {
      if (!registersClass(jarFile, registration)) {
        throw new InvalidInputException(
            "%s registers no learner. It needs a file %s that names the learner's class."
                .formatted(jar, registration));
      }
      return jar.toUri().toURL();
    } catch (IOException error) {
      throw new InvalidInputException(
          "The plug-in %s %s."
              .formatted(jar, Files.exists(jar) ? "is not a jar" : "does not exist"),
          error);
    }
  }

  private static boolean registersClass(JarFile jar, String registration) throws IOException {
    JarEntry entry = jar.getJarEntry(registration);
    return entry != null
        && new String(jar.getInputStream(entry).readAllBytes(), UTF_8)
            .lines()
            .anyMatch(line -> !line.isBlank() && !line.strip().startsWith("#"));
  }

  private void register(Learner learner) {
    String name = learner.name();
    String type = learner.getClass().getName();
    if (!name.matches("[a-z][a-z0-9-]*")) {
      throw new InvalidInputException(
          "%s is named \"%s\". Use lower-case letters, digits and hyphens.".formatted(type, name));
    }
    Learner duplicate = byName.putIfAbsent(name, learner);
    if (duplicate != null) {
      throw new InvalidInputException(
          "Both %s and %s are named \"%s\". Rename one."
              .formatted(duplicate.getClass().getName(), type, name));
    }
  }

  public List<Learner> all() {
    return List.copyOf(byName.values());
  }

  public Optional<Learner> find(String name) {
    return Optional.ofNullable(byName.get(name.toLowerCase(Locale.ROOT)));
  }

  /** As {@link #find}, but throws {@link InvalidInputException} if there is none. */
  public Learner named(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new InvalidInputException(
                    "There is no learner \"%s\". The learners are %s."
                        .formatted(name, String.join(", ", byName.keySet()))));
  }
}
