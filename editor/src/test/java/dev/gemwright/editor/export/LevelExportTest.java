package dev.gemwright.editor.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class LevelExportTest {
    @Test
    void refusesALevelThatCannotBeDealt() {
        Level holes = Level.builder(BoardConfig.builder(3, 3)
                        .layout(List.of("###", "#.#", "###"))
                        .build())
                .build();
        assertThatThrownBy(() -> LevelExport.of(holes))
                .isInstanceOf(ExportRefusal.class)
                .hasMessageContaining("move");
    }

    @Test
    void refusesALevelWithAnErrorAndSaysWhich() {
        Level level = Level.builder(BoardConfig.builder(6, 6)
                        .goals(List.of(GoalDef.clearLayer("jelly", 4)))
                        .moveLimit(0)
                        .build())
                .build();

        assertThatThrownBy(() -> LevelExport.of(level))
                .isInstanceOf(ExportRefusal.class)
                .hasMessageContainingAll("4 \"jelly\" layers", "move limit is 0", "2 errors");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege there")
    void refusesTheSourceUnderAnotherName(@TempDir Path folder) throws IOException, ExportRefusal {
        Path source = Files.writeString(folder.resolve("cave.level.json"), "source");
        Path link = Files.createSymbolicLink(folder.resolve("link.level.json"), source);
        LevelExport export =
                LevelExport.of(Level.builder(BoardConfig.builder(6, 6).build()).build());
        assertThatThrownBy(() -> export.write(link, source)).isInstanceOf(ExportRefusal.class);
        assertThat(source).hasContent("source");
    }
}
