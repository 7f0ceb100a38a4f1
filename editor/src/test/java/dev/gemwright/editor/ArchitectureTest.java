package dev.gemwright.editor;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the code to the package order of docs/architecture.md. */
class ArchitectureTest {
    /** A package uses only those of earlier ranks; packages of one rank don't use each other. */
    private static final List<String> RANKS = List.of(
            "engine.internal",
            "engine.json",
            "engine.model",
            "engine.tree",
            "engine.fields",
            "engine.journal",
            "engine.rules.grid",
            "engine.rules.state",
            "engine.rules.match",
            "engine.rules.refill",
            "engine.rules.effect",
            "engine.rules.mechanic",
            "engine.rules.turn",
            "engine.rules.record",
            "engine.rules.eval",
            "engine.board",
            "engine.level",
            "engine.format",
            "engine.check",
            "engine.sim engine.presenter",
            "editor.util",
            "editor.document",
            "editor.players",
            "editor.tools",
            "editor.gamefiles",
            "editor.check",
            "editor.draft",
            "editor.art",
            "editor.picture",
            "editor.export",
            "editor.history",
            "editor.cli",
            "editor.canvas",
            "editor.ui",
            "editor.measure",
            "editor.compare",
            "editor.index",
            "editor.balance editor.browser editor.campaign editor.design editor.playtest",
            "editor.app",
            "editor.launcher");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.gemwright");

    private static String[] packages(List<String> ranks) {
        return ranks.stream()
                .flatMap(rank -> Stream.of(rank.split(" ")))
                .map(name -> "dev.gemwright." + name + "..")
                .toArray(String[]::new);
    }

    @Test
    void everyPackageHasARank() {
        classes().should().resideInAnyPackage(packages(RANKS)).check(CLASSES);
    }

    @Test
    void aPackageUsesOnlyEarlierOnes() {
        for (int rank = 0; rank < RANKS.size(); rank++) {
            String[] notEarlier = packages(RANKS.subList(rank, RANKS.size()));
            for (String own : packages(RANKS.subList(rank, rank + 1))) {
                noClasses()
                        .that()
                        .resideInAPackage(own)
                        .should()
                        .dependOnClassesThat(resideInAnyPackage(notEarlier)
                                .and(resideInAnyPackage(own).negate()))
                        .check(CLASSES);
            }
        }
    }

    @Test
    void subPackagesFormNoCycle() {
        for (String parent : List.of(
                "engine.presenter",
                "editor.app",
                "editor.art",
                "editor.balance",
                "editor.gamefiles",
                "editor.playtest",
                "editor.document")) {
            slices().matching("dev.gemwright." + parent + ".(*)..")
                    .should()
                    .beFreeOfCycles()
                    .check(CLASSES);
        }
    }

    @Test
    void noTwoClassesHaveOneName() {
        assertThat(CLASSES.stream()
                        .filter(type ->
                                type.isTopLevelClass() && !type.getSimpleName().contains("-"))
                        .map(JavaClass::getSimpleName))
                .doesNotHaveDuplicates();
    }

    @Test
    void whatTheCommandLineUsesNeedsNoToolkit() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(RANKS.subList(0, RANKS.indexOf("editor.canvas"))))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.application..", "javafx.scene..", "javafx.stage..")
                .check(CLASSES);
    }

    @Test
    void onlyTheTextLayerUsesJackson() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.gemwright.engine.format.text")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("tools.jackson..")
                .check(CLASSES);
    }
}
