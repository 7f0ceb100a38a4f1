package dev.gemwright.editor.tools.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.junit.jupiter.api.Test;

class GoalsTest {
    private static final GoalDef JELLY = GoalDef.clearLayer("jelly", 0);
    private static final Level TWO_JELLIES = Painting.paint(
            Level.builder(BoardConfig.builder(5, 5).build()).build(),
            List.of(new XY(0, 0), new XY(4, 4)),
            new LayerPart(CellLayer.of("jelly", 2)));

    @Test
    void anyEditOfTheDocumentRecounts() {
        LevelDocument document = new LevelDocument(Goals.add(TWO_JELLIES, JELLY), null);
        document.edit("Resize", level -> LevelSettings.resize(level, 4, 4));
        assertThat(document.level().config().goals()).containsExactly(JELLY.withCount(1));
    }

    @Test
    void theGoalThatCountsItselfStaysSoWhenItsIdChanges() {
        Level level = Goals.setCount(Goals.add(Goals.add(TWO_JELLIES, JELLY), JELLY), 0, 9);
        assertThat(GoalCounts.following(level)).containsExactly(false, true);
        assertThat(GoalCounts.following(Goals.remove(level, 0))).containsExactly(true);
        assertThat(GoalCounts.following(Goals.replace(level, 1, JELLY.withId("all"))))
                .containsExactly(false, true);
    }

    @Test
    void aSpawnedPieceGetsAFixedCount() {
        BlockInit cherry = BlockInit.builder().kind(BlockKind.INGREDIENT).build();
        Level level =
                LevelSettings.configure(TWO_JELLIES, config -> config.spawnTable(List.of(SpawnEntry.of(1, cherry))));
        assertThat(GoalCounts.following(Goals.add(level, GoalDef.ingredients(0))))
                .containsExactly(false);
    }

    @Test
    void aMiscountIsGoneFromTheStartAndIsNoEdit() {
        Level miscounted = LevelSettings.configure(
                Goals.add(TWO_JELLIES, JELLY), config -> config.goals(List.of(JELLY.withCount(7))));
        LevelDocument document = new LevelDocument(miscounted, null);
        document.edit("Nothing", level -> level);
        assertThat(document.level().config().goals()).containsExactly(JELLY.withCount(2));
        assertThat(document.undoName()).isEmpty();
        assertThat(document.dirtyProperty().get()).isFalse();
    }
}
