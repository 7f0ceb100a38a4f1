package dev.gemwright.engine.board;

import static dev.gemwright.engine.board.Boards.xy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.ChainRules;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Scorer;
import dev.gemwright.engine.model.Scoring;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class RefusalsTest {
    private static final BlockInit NO_HP = BlockInit.builder().hp(0).build();
    private static final Action NO_RADIUS = new Action.Blast(xy(0, 0), -1);

    private static DynamicTest config(String field, UnaryOperator<BoardConfig.Builder> fault) {
        return dynamicTest(
                field,
                () -> assertNames(
                        field,
                        () -> Board.create(
                                fault.apply(BoardConfig.builder(3, 3)).build())));
    }

    private static DynamicTest call(String field, Consumer<Board> fault) {
        return dynamicTest(field, () -> {
            Board board = Boards.of(config -> config.goals(List.of(GoalDef.score(50))), "12#", "450", "003");
            board.cell(0, 1).setConveyor(Dir.RIGHT);
            board.cell(1, 1).setConveyor(Dir.RIGHT);
            BoardSnapshot before = board.snapshot();
            assertNames(field, () -> fault.accept(board));
            assertThat(board.snapshot()).isEqualTo(before);
        });
    }

    private static DynamicTest restore(String field, UnaryOperator<BoardSnapshot.Builder> fault) {
        return call(
                field,
                board -> board.restore(
                        fault.apply(board.snapshot().toBuilder().score(7)).build()));
    }

    private static void assertNames(String field, Runnable call) {
        assertThatThrownBy(call::run).isInstanceOf(BoardException.class).hasMessageStartingWith(field + ": ");
    }

    @TestFactory
    List<DynamicTest> aBadConfigNamesItsField() {
        return List.of(
                config("cols", c -> c.cols(2)),
                config("rows", c -> c.rows(Integer.MAX_VALUE)),
                config("colors", c -> c.colors(11)),
                config("minGroup", c -> c.minGroup(0)),
                config("moveLimit", c -> c.moveLimit(-1)),
                config("chain.adjacency", c -> c.chain(ChainRules.DEFAULT.withAdjacency(6))),
                config("chain.minLength", c -> c.chain(ChainRules.DEFAULT.withMinLength(0))),
                config("merge.maxTier", c -> c.merge(MergeRules.of(0))),
                config("layout", c -> c.layout(List.of("..."))),
                config("layout[1]", c -> c.layout(List.of("...", "..", "..."))),
                config("layout[2]", c -> c.layout(List.of("...", "...", ".x."))),
                config("spawnWeights", c -> c.spawnWeights(List.of(1.0))),
                config("spawnWeights", c -> c.colors(2).spawnWeights(List.of(0.0, 0.0))),
                config("spawnWeights[1]", c -> c.colors(2).spawnWeights(List.of(1.0, Double.NaN))),
                config("spawnTable[0].weight", c -> c.spawnTable(List.of(SpawnEntry.of(-1, BlockInit.ofColor(0))))),
                config("spawnTable[0].block.hp", c -> c.spawnTable(List.of(SpawnEntry.of(1, NO_HP)))),
                config("spawnTable[0].block.hp", c -> c.spawnTable(List.of(SpawnEntry.ofFactory(1, () -> NO_HP)))),
                config(
                        "specialSpawns.L.radius",
                        c -> c.specialSpawns(Map.of(MatchShape.L, Optional.of(SpecialDef.blast(-1))))),
                config(
                        "collapseSpecials.5.action",
                        c -> c.collapseSpecials(Map.of(5, SpecialDef.of(SpecialKind.CUSTOM)))),
                config("combos.rowClear+blast", c -> c.combos(Map.of("rowClear+blast", List.of()))),
                config("combos.blast+blast[0].radius", c -> c.combos(Map.of("blast+blast", List.of(NO_RADIUS)))),
                config("comboMatrix.x", c -> c.comboMatrix(Map.of("x", (at, a, b) -> List.of()))),
                config("specialSpawns.group", c -> c.specialSpawns(Map.of(MatchShape.GROUP, Optional.empty()))),
                config("goals[0].count", c -> c.goals(List.of(GoalDef.score(-1)))),
                config("goals[0].color", c -> c.goals(List.of(GoalDef.clearColor(10, 1)))),
                config(
                        "goals[1].id",
                        c -> c.goals(Collections.nCopies(2, GoalDef.score(1).withId("a")))),
                config("goals.length", c -> c.goals(Collections.nCopies(65, GoalDef.score(1)))),
                config("scoring.perBlock", c -> c.scoring(Scoring.DEFAULT.withPerBlock(-1))));
    }

    @TestFactory
    List<DynamicTest> aBadArgumentNamesItsFieldAndChangesNothing() {
        PlacedCell corner = PlacedCell.builder(xy(0, 0)).build();
        return List.of(
                call("x", b -> b.cell(3, 0)),
                call("y", b -> b.setBlock(0, -1, null)),
                call("block", b -> b.setBlock(2, 0, BlockInit.ofColor(1))),
                call("block.color", b -> b.setBlock(0, 0, BlockInit.ofColor(10))),
                call(
                        "block.special",
                        b -> b.setBlock(
                                0,
                                0,
                                BlockInit.builder().kind(BlockKind.SPECIAL).build())),
                call(
                        "overlay.hp",
                        b -> b.setOverlay(
                                0, 0, OverlayEntry.builder("ice").hp(100).build())),
                call("layers[0].hp", b -> b.addLayer(0, 0, CellLayer.of("jelly", 0))),
                call("layers.length", b -> b.cell(0, 0).setLayers(Collections.nCopies(17, CellLayer.of("jelly", 1)))),
                call("portal", b -> b.cell(0, 0).setPortal(xy(9, 9))),
                call("conveyor", b -> b.cell(0, 0).setConveyor(Dir.DOWN_LEFT)),
                call("layout", b -> b.cell(1, 0).setConveyor(Dir.DOWN)),
                call("action.radius", b -> b.applyAction(NO_RADIUS)),
                call("action.color", b -> b.applyAction(new Action.ClearColor(null))),
                call("action.row", b -> b.applyAction(new Action.ClearRow(null))),
                call("action.at", b -> b.applyAction(new Action.Hammer(null))),
                call("action.b", b -> b.applyAction(new Action.FreeSwap(xy(0, 0), null))),
                call("count", b -> b.addMoves(-1)),
                call("boosters[0].count", b -> b.setBoosters(List.of(Booster.of(new Action.Shuffle(), -1)))),
                call("maxMoves", b -> b.autoplay(AutoplayOptions.DEFAULT.withMaxMoves(-1))),
                call("cells[1]", b -> Board.create(b.config(), List.of(corner, corner))));
    }

    @TestFactory
    List<DynamicTest> aBadSnapshotIsRefusedAndChangesNothing() {
        Block block = Block.of(1, BlockInit.ofColor(0));
        return List.of(
                call(
                        "snapshot.configHash",
                        b -> b.restore(Boards.of("12#", "450", "003").snapshot())),
                restore("snapshot.grid.length", s -> s.grid(List.of())),
                restore("snapshot.grid[1].id", s -> s.grid(Collections.nCopies(9, block))),
                restore("snapshot.grid[0].id", s -> s.nextId(1)),
                restore("snapshot.goals.length", s -> s.goals(List.of())),
                restore("snapshot.movesLeft", s -> s.movesLeft(-2)),
                restore("snapshot.lossReason", s -> s.outcome(Outcome.LOST).lossReason(null)));
    }

    @Test
    void aGamesFunctionThatThrowsLeavesTheBoardAsItWas() {
        boolean[] broken = {true};
        Board board = Boards.of(
                config -> config.scorer(event -> {
                    if (broken[0] && event.kind() == Scorer.Kind.CLEAR) {
                        throw new IllegalStateException("the game's bug");
                    }
                    return 1;
                }),
                "123",
                "450",
                "003");
        board.setBlock(
                0,
                2,
                BlockInit.builder()
                        .color(0)
                        .special(SpecialDef.of(SpecialKind.COL_CLEAR))
                        .build());
        BoardSnapshot before = board.snapshot();
        assertThatThrownBy(() -> board.swap(xy(2, 1), xy(2, 2))).hasMessage("the game's bug");
        assertThat(board.snapshot()).isEqualTo(before);
        broken[0] = false;
        assertThat(board.swap(xy(2, 1), xy(2, 2)).totals().specialsFired()).isEqualTo(1);
    }
}
