package perceptron.dist;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the built jars with the {@code Packages:} lines of the notices inside them. */
class NoticesTest {
  private static final String COMMAND_JAR = "../cli/target/perceptron.jar";
  private static final String BENCHMARKS_JAR = "../bench/target/benchmarks.jar";
  private static final List<String> NOTICE_FILES =
      List.of("THIRD-PARTY.txt", "THIRD-PARTY-BENCHMARKS.txt");
  private static final Pattern PACKAGE_LIST = Pattern.compile("(?ms)^Packages: (.*?)^License: ");

  @ParameterizedTest
  @ValueSource(strings = {COMMAND_JAR, BENCHMARKS_JAR})
  void everyShadedPackageHasANotice(String jar) throws IOException {
    Set<String> covered = readCoveredPackages(jar);

    assertThat(listShadedPackages(jar))
        .contains("org.tinfour.vividsolutions.jts.math", "META-INF.resources.webjars.d3.7.9.0.dist")
        .filteredOn(name -> covered.stream().noneMatch(parent -> isWithin(name, parent)))
        .as("packages of %s with no section in dist/src/notices", jar)
        .isEmpty();
  }

  @Test
  void everyNoticeIsForAShadedPackage() throws IOException {
    Set<String> shaded = new HashSet<>(listShadedPackages(COMMAND_JAR));
    shaded.addAll(listShadedPackages(BENCHMARKS_JAR));

    assertThat(readCoveredPackages(BENCHMARKS_JAR))
        .isNotEmpty()
        .allMatch(parent -> shaded.stream().anyMatch(name -> isWithin(name, parent)));
  }

  @Test
  void archiveHoldsTheNotices() throws IOException {
    String name = System.getProperty("archive.name");
    try (FileSystem archive = FileSystems.newFileSystem(Path.of("target", name + ".zip"))) {
      for (String file : NOTICE_FILES) {
        assertThat(Files.readString(archive.getPath(name, file)))
            .isEqualTo(Files.readString(Path.of("src/notices", file)));
      }
    }
  }

  private static boolean isWithin(String packageName, String parent) {
    return (packageName + ".").startsWith(parent + ".");
  }

  /** The directory of each class and script, with dots for slashes. */
  private static Set<String> listShadedPackages(String jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar)) {
      return zip.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.endsWith(".class") || name.endsWith(".js"))
          .map(name -> name.replaceFirst("^META-INF/versions/\\d+/", ""))
          .map(name -> name.replaceFirst("/[^/]*$", "").replace('/', '.'))
          .filter(name -> !isWithin(name, "perceptron"))
          .collect(toSet());
    }
  }

  private static Set<String> readCoveredPackages(String jar) throws IOException {
    StringBuilder notices = new StringBuilder();
    try (FileSystem files = FileSystems.newFileSystem(Path.of(jar))) {
      for (String file : NOTICE_FILES) {
        Path path = files.getPath("META-INF", file);
        notices.append(Files.exists(path) ? Files.readString(path) : "");
      }
    }
    return PACKAGE_LIST
        .matcher(notices)
        .results()
        .flatMap(match -> Stream.of(match.group(1).split("\\s+")))
        .collect(toSet());
  }
}
