package perceptron.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("perceptron");

  @ParameterizedTest
  @CsvSource({
    "core,   jdk.incubator.vector",
    "dual,   perceptron.core org.apache.commons.numbers",
    "io,     perceptron.core perceptron.dual javax.xml.stream de.siegmar ch.randelshofer org.apache.commons org.dhatim com.google.gson",
    "theory, perceptron.core perceptron.dual org.apache.commons.numbers",
    "lab,    perceptron.core perceptron.dual perceptron.theory",
    "report, perceptron.core perceptron.dual perceptron.io perceptron.theory perceptron.lab javax.imageio javax.xml org.w3c.dom com.sun.net.httpserver org.apache.commons org.tinfour com.google.gson",
    "testkit, perceptron.core perceptron.dual perceptron.io org.junit",
    "cli,    perceptron picocli com.google.gson org.apache.commons"
  })
  void aModuleUsesOnlyWhatItMay(String module, String others) {
    String[] allowed =
        Stream.of(("java org.ejml org.jspecify perceptron." + module + " " + others).split(" "))
            .map(name -> name + "..")
            .toArray(String[]::new);

    classes()
        .that()
        .resideInAPackage("perceptron." + module + "..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .check(CODE);
  }

  @Test
  void onlyDualAndBenchUseTheTrainingInternals() {
    noClasses()
        .that()
        .resideOutsideOfPackages("perceptron.core..", "perceptron.dual..", "perceptron.bench..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            Stream.of("training", "exact", "filter", "simd")
                .map(name -> "perceptron.core.internal." + name)
                .toArray(String[]::new))
        .check(CODE);
  }

  @Test
  void oneClassTouchesTheVectorApi() {
    noClasses()
        .that()
        .doNotHaveSimpleName("SimdOps")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("jdk.incubator..")
        .check(CODE);
  }

  @Test
  void noPublicSignatureShowsAnInternalType() {
    Stream<String> typesShown =
        CODE.stream()
            .filter(
                type ->
                    !type.getPackageName().contains("internal")
                        && type.getModifiers().contains(JavaModifier.PUBLIC))
            .flatMap(ArchitectureTest::typesShownBy)
            .map(JavaClass::getName);

    assertThat(typesShown)
        .contains("perceptron.core.Dataset")
        .noneMatch(name -> name.contains(".internal."));
  }

  private static Stream<JavaClass> typesShownBy(JavaClass type) {
    Set<JavaModifier> open = Set.of(JavaModifier.PUBLIC, JavaModifier.PROTECTED);
    return Stream.concat(
        type.getAllClassesSelfIsAssignableTo().stream(),
        type.getMembers().stream()
            .filter(member -> !Collections.disjoint(member.getModifiers(), open))
            .flatMap(member -> member.getAllInvolvedRawTypes().stream()));
  }
}
