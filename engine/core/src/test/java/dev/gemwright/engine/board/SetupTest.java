package dev.gemwright.engine.board;

import static dev.gemwright.engine.board.Boards.oneLine;
import static dev.gemwright.engine.board.Boards.xy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.Refill;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SetupTest {
    private final Board board = Boards.of("123", "450", "003");

    @Test
    void aPlacedBlockGetsTheNextIdAndResolvesNothing() {
        assertThat(board.setBlock(2, 2, BlockInit.ofColor(0))).isEqualTo(Block.of(10, BlockInit.ofColor(0)));
        assertThat(board.setBlock(0, 1, null)).isNull();
        assertThat(oneLine(board.debugGrid())).isEqualTo("123 .50 000");
    }

    @Test
    void aPlacedBlockWithNoColourDrawsOne() {
        Board weighted =
                Boards.of(config -> config.colors(3).spawnWeights(List.of(0.0, 0.0, 1.0)), "123", "450", "003");
        assertThat(weighted.setBlock(0, 0, BlockInit.builder().hp(2).build()).color())
                .isEqualTo(2);
    }

    @Test
    void overlaysAndLayersTakePartAtOnce() {
        board.setOverlay(2, 1, OverlayEntry.builder("chain").locksMove(true).build());
        assertThat(board.findMoves()).isEmpty();
        board.setOverlay(2, 1, null);
        board.addLayer(0, 2, CellLayer.of("jelly", 1));
        board.addLayer(0, 2, CellLayer.of("grass", 2));
        assertThat(board.swap(xy(2, 1), xy(2, 2)).valid()).isTrue();
        assertThat(board.cell(0, 2).layers()).containsExactly(CellLayer.of("jelly", 1), CellLayer.of("grass", 1));
    }

    @Test
    void passingThroughADeadlockWhileSettingUpLosesNothing() {
        board.setBlock(2, 1, null);
        assertThat(board.outcome()).isEqualTo(Outcome.LOST);
        board.restore(board.snapshot());
        board.setBlock(2, 1, BlockInit.ofColor(0));
        assertThat(board.outcome()).isEqualTo(Outcome.PLAYING);
    }

    @Test
    void aCellViewChangesHowBlocksFall() {
        board.cell(1, 1).setKind(CellKind.CONDUIT);
        board.cell(0, 1).setFlow(List.of());
        board.cell(2, 0).setPortal(xy(0, 2));
        board.swap(xy(2, 1), xy(2, 2));
        assertThat(oneLine(board.debugGrid())).isEqualTo("1.. 4~. 323");
    }

    @Test
    void aCellViewMakesBeltsExitsAndSpawners() {
        Board fed = Boards.of(config -> config.refill(Refill.TOP).diagonalSlide(false), "1.3", "456", "789");
        fed.cell(0, 0).setSpawner(true);
        fed.cell(0, 2).setExit(true);
        fed.cell(1, 2).setConveyor(Dir.LEFT);
        fed.cell(0, 2).setConveyor(Dir.LEFT);
        fed.setBlock(1, 2, BlockInit.builder().kind(BlockKind.INGREDIENT).build());
        assertThat(fed.endTurn().steps()).map(Step::type).containsExactly("conveyor", "ingredientExit", "fall");
        assertThat(oneLine(fed.debugGrid())).matches("\\d.3 156 479");
        assertThat(fed.block(1, 0)).isNull();
    }

    @Test
    void aCellViewIsLiveAndRestoreUndoesIt() {
        Cell cell = board.cell(1, 1);
        board.addLayer(1, 1, CellLayer.of("jelly", 1));
        BoardSnapshot before = board.snapshot();
        board.cell(1, 1).setKind(CellKind.BLOCKED);
        assertThat(cell.kind()).isEqualTo(CellKind.BLOCKED);
        assertThat(cell.layers()).isEmpty();
        assertThat(board.block(1, 1)).isNull();
        board.restore(before);
        assertThat(cell.kind()).isEqualTo(CellKind.NORMAL);
        assertThat(board.snapshot()).isEqualTo(before);
    }

    @Test
    void forEachVisitsEveryCellInOrder() {
        Board holed = Boards.of("1#3", "456", "789");
        holed.setOverlay(2, 0, OverlayEntry.builder("fog").build());
        List<String> seen = new ArrayList<>();
        holed.forEach((x, y, cell, block, overlay) ->
                seen.add(xy(x, y) + " " + cell.kind().keyword() + (block == null ? "" : " " + block.color())
                        + (overlay == null ? "" : " " + overlay.kind())));
        assertThat(seen).hasSize(9).startsWith("0,0 normal 1", "1,0 blocked", "2,0 normal 3 fog", "0,1 normal 4");
    }
}
