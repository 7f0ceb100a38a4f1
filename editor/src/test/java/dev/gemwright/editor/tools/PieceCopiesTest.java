package dev.gemwright.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.junit.jupiter.api.Test;

class PieceCopiesTest {
    private static final XY FIRST = new XY(0, 0);
    private static final XY SECOND = new XY(1, 0);

    private static BlockInit.Builder blocker(String tag) {
        return BlockInit.builder().kind(BlockKind.BLOCKER).tags(List.of(tag));
    }

    @Test
    void copiesSpawnsAndGoalsFollowTheDefinitionAndKeepWhatWasPaintedApart() {
        BlockInit before = blocker("egg").build();
        BlockInit after = blocker("nest").hp(2).isStatic(true).build();
        Level level = Level.builder(BoardConfig.builder(4, 4)
                        .spawnTable(List.of(
                                SpawnEntry.of(2, before),
                                SpawnEntry.of(1, blocker("crate").build())))
                        .goals(List.of(GoalDef.clearTagged("egg", 2)))
                        .build())
                .build();
        level = Painting.paint(level, List.of(FIRST), new BlockPart(before));
        level = Painting.paint(
                level,
                List.of(SECOND),
                new BlockPart(blocker("egg").hp(5).bombTimer(9).build()));
        PieceCopies copies = new PieceCopies(new BlockPart(before), new BlockPart(after));
        assertThat(copies.outdatedIn(level)).isEqualTo(3);

        Level updated = copies.updateIn(level);
        assertThat(updated.cell(FIRST).block()).isEqualTo(after);
        assertThat(updated.cell(SECOND).block())
                .isEqualTo(after.toBuilder().hp(5).bombTimer(9).build());
        assertThat(updated.config().spawnTable())
                .extracting(SpawnEntry::block)
                .containsExactly(after, blocker("crate").build());
        assertThat(updated.config().goals()).containsExactly(GoalDef.clearTagged("nest", 2));
        assertThat(copies.updateIn(updated)).isEqualTo(updated);
    }
}
