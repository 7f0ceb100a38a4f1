package dev.gemwright.editor.document.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.engine.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectTest {
    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve(Project.FILE_NAME);
    }

    private static List<Path> reversed(List<Path> order) {
        Collections.reverse(order);
        return order;
    }

    @Test
    void aPlainFolderIsInNaturalOrderAndStaysUntouched() throws IOException {
        Folders.write(folder, "l 10", "l 2", "l", "a");
        Files.writeString(folder.resolve("package.json"), "{}");
        Project project = Project.open(folder);
        project.arrange(order -> order);
        project.setSkin(null);
        assertThat(Folders.order(folder)).containsExactly("a", "l", "l-2", "l-10");
        assertThat(file()).doesNotExist();
    }

    @Test
    void theOrderIsTheSameHoweverAccentsAreSpelt() throws IOException {
        String joined = "\u00e9t\u00e9.level.json";
        String apart = "e\u0301te\u0301.level.json";
        for (String name : List.of(joined, apart)) {
            assertThat(NaturalOrder.sorted(List.of("f.level.json", name, "d.level.json")))
                    .containsExactly("d.level.json", name, "f.level.json");
        }
        Folders.write(folder, "a");
        Path summer = Files.writeString(PortableNames.resolve(folder, joined), "{}");
        assertThat(LevelListing.scan(folder, List.of(apart, "a.level.json"))).startsWith(summer);
    }

    @Test
    void newLevelsComeLastAndVanishedOrOutsideOnesAreDropped() throws IOException {
        Path inner = Files.createDirectory(folder.resolve("inner"));
        Folders.write(folder, "outside");
        Folders.write(inner, "a", "b", "c");
        Files.writeString(inner.resolve(Project.FILE_NAME), """
                {"format": "gemwright-project", "version": 1,
                 "levels": ["c.level.json", "gone.level.json", "../outside.level.json", "c.level.json"]}""");
        assertThat(Folders.order(inner)).containsExactly("c", "a", "b");
    }

    @Test
    void aChangeWritesOneLevelALineAndKeepsWhatOthersWrote() throws IOException {
        Folders.write(folder, "a", "b");
        Project project = Project.create(folder);
        Files.writeString(file(), Files.readString(file()).replace("\n}", ", \"team\": {\"id\": 1.50}}"));
        project.arrange(ProjectTest::reversed);
        project.setSkin(Json.of("night"));
        assertThat(Files.readString(file())).isEqualTo("""
                {
                  "format": "gemwright-project",
                  "version": 1,
                  "levels": [
                    "b.level.json",
                    "a.level.json"
                  ],
                  "team": {"id": 1.50},
                  "skin": "night"
                }
                """);
        assertThat(project.skinProperty().get()).contains(Json.of("night"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"<<<<<<< HEAD", "", "[]", "{\"format\": \"gemwright-project\", \"version\": 3}"})
    void aDamagedFileOpensAndIsReplacedOnlyWhenAsked(String damaged) throws IOException {
        Folders.write(folder, "a", "b");
        Files.writeString(file(), damaged);
        Project project = Project.create(folder);
        assertThat(project.damageProperty().get()).isPresent();
        assertThatThrownBy(() -> project.arrange(ProjectTest::reversed)).hasMessageContaining("damaged");
        assertThatThrownBy(() -> project.setPieces(Json.of(1))).hasMessageContaining("damaged");
        new ProjectLevels(new OpenLevels(() -> {})).duplicate(project, Folders.file(folder, "a"));
        assertThat(project.levels()).hasSize(3);
        assertThat(Files.readString(file())).isEqualTo(damaged);

        assertThat(Files.readString(project.replaceDamagedFile())).isEqualTo(damaged);
        assertThat(Project.open(folder).damageProperty().get()).isEmpty();
    }
}
