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
    void theExtensionIsAddedOnlyWhereItLacks() {
        assertThat(Stream.of("a", "a.level", "a.level.json", "a.JSON", "a.2")
                        .map(Path::of)
                        .map(LevelNames::withExtension)
                        .map(Path::toString))
                .containsExactly("a.level.json", "a.level.json", "a.level.json", "a.JSON", "a.2.level.json");
    }
}
