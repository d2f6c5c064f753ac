package planwalk.packaging;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md that a machine can check. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("planwalk");

  @Test
  void aModuleUsesOnlyThoseBelowIt() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .ensureAllClassesAreContainedInArchitecture()
        .layer("executor")
        .definedBy("planwalk.executor..")
        .layer("planner")
        .definedBy("planwalk.planner..")
        .layer("datasets")
        .definedBy("planwalk.datasets..")
        .layer("visualizer")
        .definedBy("planwalk.visualizer..")
        .layer("lessons")
        .definedBy("planwalk.lessons..")
        .layer("app")
        .definedBy("planwalk.app..", "planwalk.packaging..")
        .whereLayer("executor")
        .mayNotAccessAnyLayer()
        .whereLayer("planner")
        .mayOnlyAccessLayers("executor")
        .whereLayer("datasets")
        .mayOnlyAccessLayers("executor", "planner")
        .whereLayer("visualizer")
        .mayOnlyAccessLayers("executor", "planner")
        .whereLayer("lessons")
        .mayOnlyAccessLayers("executor", "planner", "datasets")
        .because("data flows one way, from SQL to pixels")
        .check(PRODUCT);
  }

  @Test
  void calciteStaysInTheBinder() {
    noClasses()
        .that()
        .resideOutsideOfPackage("planwalk.planner.sql..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.calcite..")
        .because("Calcite reads SQL, but the plan is ours")
        .check(PRODUCT);
  }

  @Test
  void javaFxStaysInTheScreenPainterAndTheWindow() {
    noClasses()
        .that()
        .resideOutsideOfPackages("planwalk.visualizer.screen..", "planwalk.app.window..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("javafx..")
        .because("scenes, exports and the command line work without a display")
        .check(PRODUCT);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("planwalk.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  /** NullAway checks only packages that say so, and they say so in their package-info.java. */
  @Test
  void everyPackageIsNullMarked() {
    assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
        .isNotEmpty()
        .allMatch(found -> found.isAnnotatedWith(NullMarked.class));
  }
}
