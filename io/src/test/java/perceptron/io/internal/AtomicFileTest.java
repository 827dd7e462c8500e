package perceptron.io.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtomicFileTest {
  @TempDir Path folder;

  @Test
  void aFailedWriteLeavesTheOldFileAndNoDraft() throws IOException {
    Path path = Files.writeString(folder.resolve("m.json"), "old");

    assertThatThrownBy(
            () ->
                AtomicFile.write(
                    path,
                    out -> {
                      out.write("new".repeat(10_000));
                      throw new IOException("No space left on device");
                    }))
        .hasMessageContainingAll("m.json", "No space left");

    assertThat(path).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("m.json");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkStaysALinkAndAPrivateFileStaysPrivate() throws IOException {
    Path target = Files.writeString(folder.resolve("target"), "old");
    Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), target);

    AtomicFile.write(link, out -> out.write("new"));

    assertThat(link).isSymbolicLink();
    assertThat(target).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(target)))
        .isEqualTo("rw-------");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writeFollowsAChainOfDanglingLinks() throws IOException {
    Path directory = Files.createDirectory(folder.resolve("models"));
    Path inner = Files.createSymbolicLink(directory.resolve("latest"), Path.of("v2.json"));
    Path outer = Files.createSymbolicLink(folder.resolve("link"), Path.of("models/latest"));

    AtomicFile.write(outer, out -> out.write("new"));

    assertThat(outer).isSymbolicLink();
    assertThat(inner).isSymbolicLink();
    assertThat(directory.resolve("v2.json")).hasContent("new");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linkLoopIsRefused() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("link"));

    assertThatThrownBy(() -> AtomicFile.write(link, out -> out.write("new")))
        .hasMessageContainingAll(link.toString(), "loop");
    assertThat(link).isSymbolicLink();
  }

  @Test
  @EnabledIfSystemProperty(named = "user.name", matches = "root")
  void writeKeepsOwnerGroupAndMode() throws IOException {
    Path path = Files.writeString(folder.resolve("m.json"), "old");
    Files.setAttribute(path, "unix:uid", 1234);
    Files.setAttribute(path, "unix:gid", 5678);
    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-rw----"));
    Map<String, Object> expected = Files.readAttributes(path, "unix:uid,gid,mode");

    AtomicFile.write(path, out -> out.write("new"));

    assertThat(path).hasContent("new");
    assertThat(Files.readAttributes(path, "unix:uid,gid,mode")).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "ab", "abc", "abcdefg"})
  void inPlaceCopyReplacesContentOfAnyLength(String content) throws IOException {
    Path target = Files.writeString(folder.resolve("target"), "old");

    InPlaceCopy.overwrite(target, Files.writeString(folder.resolve("source"), content));

    assertThat(target).hasContent(content);
  }

  @Test
  void interruptedThreadCanSaveAndStaysInterrupted() {
    Path path = folder.resolve("m.json");
    Thread.currentThread().interrupt();
    try {
      AtomicFile.write(path, out -> out.write("partial"));
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }

    assertThat(path).hasContent("partial");
  }

  @Test
  void writeWorksOnAnotherFileSystem() throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", true))) {
      AtomicFile.write(zip.getPath("m.json"), out -> out.write("new"));

      assertThat(Files.readString(zip.getPath("m.json"))).isEqualTo("new");
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void signalDuringASaveLeavesTheOldFileAndNoTemporaryFile() throws Exception {
    Path path = Files.writeString(folder.resolve("m.json"), "old");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xlog:disable",
                "-cp",
                System.getProperty("java.class.path"),
                BlockedSave.class.getName(),
                path.toString())
            .start();
    try {
      assertThat(process.inputReader().readLine()).isEqualTo("saving");
      assertThat(folder.toFile().list()).hasSize(2);
      process.toHandle().destroy();
      assertThat(process.waitFor()).isEqualTo(143);
    } finally {
      process.destroyForcibly();
    }

    assertThat(path).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("m.json");
  }

  /** Blocks on standard input in the middle of a save. */
  static final class BlockedSave {
    public static void main(String[] args) {
      AtomicFile.write(
          Path.of(args[0]),
          out -> {
            System.out.println("saving");
            out.write(System.in.read());
          });
    }
  }
}
