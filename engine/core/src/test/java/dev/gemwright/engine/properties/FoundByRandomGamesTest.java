package dev.gemwright.engine.properties;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.RefillSpawn;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The smallest boards that show what random games once broke. */
class FoundByRandomGamesTest {
    @Test
    void levelAllListsNoSwapOfOneColourEvenWhereOnlyOneOfTheBlocksCanMatch() {
        MergeRules merge = MergeRules.of(2).withExplode(false).withStyle(MergeStyle.LEVEL_ALL);
        Board board = board(BoardConfig.builder(4, 3).merge(merge), "0000", "1234", "3412");
        board.setBlock(2, 0, BlockInit.builder().color(0).tier(2).build());

        assertThat(board.findMoves()).isEmpty();
        assertThat(board.swap(new XY(2, 0), new XY(3, 0)).valid()).isFalse();
    }

    @Test
    void aJournalSharesItsPlacesAndTraitsSoThatALongCascadeFitsInMemory() {
        Board board = board(BoardConfig.builder(3, 3), "010", "121", "202");

        MoveResult result = board.applyAction(new Action.ClearColumn(0));

        List<RefillSpawn> spawns = result.steps().stream()
                .filter(Step.Fall.class::isInstance)
                .flatMap(step -> ((Step.Fall) step).spawns().stream())
                .toList();
        List<XY> first = spawns.get(0).path();
        List<XY> second = spawns.get(1).path();
        assertThat(second.get(1)).isEqualTo(new XY(0, -1)).isSameAs(first.get(0));
        assertThat(second.get(2)).isEqualTo(new XY(0, 0)).isSameAs(first.get(1));
        assertThat(board.setBlock(1, 1, BlockInit.ofColor(4)).init())
                .isSameAs(board.setBlock(2, 2, BlockInit.ofColor(4)).init());
    }

    /** Each digit is a plain block of that colour. */
    private static Board board(BoardConfig.Builder config, String... rows) {
        List<PlacedCell> cells = new ArrayList<>();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                BlockInit block = BlockInit.ofColor(rows[y].charAt(x) - '0');
                cells.add(PlacedCell.builder(new XY(x, y)).block(block).build());
            }
        }
        return Board.create(config.build(), cells);
    }
}
