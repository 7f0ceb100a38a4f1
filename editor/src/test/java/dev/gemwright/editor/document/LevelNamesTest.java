package dev.gemwright.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LevelNamesTest {
    @Test
    void aNameBecomesAHarmlessFileName() {
        assertThat(LevelNames.stemFor("../Île: 2/3?")).isEqualTo("île-2-3");
        assertThat(LevelNames.stemFor("***")).isEqualTo("untitled");
        assertThat(LevelNames.stemFor("洞".repeat(300))).hasSize(56);
    }

    @Test
    void whateverIsTypedBecomesANameThatAProjectLists() {
        assertThat(Stream.of(
                                "a",
                                "a.level",
                                "a.level.json",
                                "a.JSON",
                                "a.level.json.json",
                                "a.json.json",
                                ".a.level.json")
                        .map(name -> LevelNames.asLevelFile(Path.of(name)).toString()))
                .containsOnly("a.level.json");
        assertThat(Stream.of("a.2", "a.Level.JSON", ".json", "gemwright.project.json")
                        .map(name -> LevelNames.asLevelFile(Path.of(name)).toString()))
                .containsExactly(
                        "a.2.level.json", "a.Level.JSON", "untitled.level.json", "gemwright.project.level.json");
    }
}
