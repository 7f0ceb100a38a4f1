package dev.gemwright.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.junit.jupiter.api.Test;

class LevelSettingsTest {
    private final Level level = Level.builder(BoardConfig.builder(5, 5).build()).build();

    @Test
    void growingAndShrinkingBackChangesNothing() {
        assertThat(LevelSettings.resize(LevelSettings.resize(level, 7, 8), 5, 5))
                .isEqualTo(level);
        assertThat(LevelSettings.toggleColor(LevelSettings.toggleColor(level, 8), 8))
                .isEqualTo(level);
    }

    @Test
    void shrinkingDropsPortalsToCellsThatAreGone() {
        Level linked = level.toBuilder()
                .cells(List.of(
                        PlacedCell.builder(new XY(0, 0)).portal(new XY(4, 4)).build()))
                .build();
        assertThat(LevelSettings.resize(linked, 4, 4).cells()).isEmpty();
    }

    @Test
    void aNewColourWeighsAsMuchAsTheOthersAndSkippedOnesNothing() {
        Level weighted =
                LevelSettings.configure(level, config -> config.colors(3).spawnWeights(List.of(20.0, 5.0, 20.0)));

        assertThat(LevelSettings.toggleColor(weighted, 4).config().spawnWeights())
                .containsExactly(20.0, 5.0, 20.0, 0.0, 20.0);
    }
}
