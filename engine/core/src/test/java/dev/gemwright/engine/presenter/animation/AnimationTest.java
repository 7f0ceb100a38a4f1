package dev.gemwright.engine.presenter.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.FallMove;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.RefillSpawn;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.journal.Totals;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.drawing.Pose;
import dev.gemwright.engine.presenter.session.PlayedMove;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Journals written by hand, on a 3x4 board. */
class AnimationTest {
    private static final int COLS = 3;
    private static final int CELLS = 12;

    @Test
    void aSlidingBlockWaitsForTheLaneAndPassesBeforeOthersRestInIt() {
        Animation fall = animate(
                List.of(xy(0, 0), xy(1, 0)),
                new Step.Fall(
                        List.of(move(2, xy(1, 0), xy(1, 1), xy(1, 2)), move(1, xy(0, 0), xy(1, 1), xy(1, 2), xy(1, 3))),
                        List.of(
                                spawn(3, 0, xy(1, -1), xy(1, 0), xy(1, 1)),
                                spawn(4, 1, xy(1, -2), xy(1, -1), xy(1, 0)))));

        for (double time = 0; time < fall.duration(); time += 0.005) {
            List<Pose> poses = fall.at(time).moving().values().stream()
                    .map(Frame.PosedBlock::pose)
                    .filter(pose -> pose.y() > -1)
                    .toList();
            for (int i = 0; i < poses.size(); i++) {
                for (Pose other : poses.subList(0, i)) {
                    assertThat(Math.hypot(
                                    other.x() - poses.get(i).x(),
                                    other.y() - poses.get(i).y()))
                            .isGreaterThan(0.7);
                }
            }
        }
        List<CellPieces> end = fall.at(fall.duration()).cells();
        assertThat(IntStream.of(1, 4, 7, 10).map(i -> end.get(i).block().id())).containsExactly(4, 3, 2, 1);
    }

    @Test
    void longAndShortFallsHaveOneSpeed() {
        Animation fall = animate(
                List.of(xy(0, 0), xy(2, 0)),
                new Step.Fall(
                        List.of(move(1, xy(0, 0), xy(0, 1)), move(2, xy(2, 0), xy(2, 1), xy(2, 2), xy(2, 3))),
                        List.of()));

        Map<Integer, Frame.PosedBlock> actors = fall.at(0.08).moving();

        assertThat(actors.get(1).pose().y())
                .isBetween(0.1, 0.9)
                .isCloseTo(actors.get(2).pose().y(), within(1e-9));
    }

    @Test
    void aPortalIsAJump() {
        Animation fall =
                animate(List.of(xy(0, 0)), new Step.Fall(List.of(move(1, xy(0, 0), xy(2, 2), xy(2, 3))), List.of()));

        Set<Double> columns = new HashSet<>();
        for (double time = 0; time < fall.settled(); time += 0.005) {
            columns.add(fall.at(time).moving().get(1).pose().x());
        }

        assertThat(columns).containsExactlyInAnyOrder(0.0, 2.0);
    }

    @Test
    void twoHundredRoundsTakeSeconds() {
        List<Step> steps = new ArrayList<>();
        for (int depth = 0; depth < 200; depth++) {
            steps.add(new Step.CascadeStart(depth));
            steps.add(new Step.Clear(List.of(new Step.Cleared(depth + 1, xy(0, 3), block(depth + 1), HitType.MATCH))));
            steps.add(new Step.Fall(
                    List.of(), List.of(spawn(depth + 2, 0, xy(0, -1), xy(0, 0), xy(0, 1), xy(0, 2), xy(0, 3)))));
        }

        Animation cascade = animate(List.of(xy(0, 3)), steps.toArray(Step[]::new));

        assertThat(cascade.duration()).isBetween(3.0, 12.0);
        assertThat(cascade.duration() - cascade.settled())
                .as("the last sparks are not hurried")
                .isGreaterThan(0.1);
        assertThat(cascade.at(cascade.duration()).cells().get(9).block()).isEqualTo(block(201));
    }

    private static Animation animate(List<XY> blocks, Step... steps) {
        return Animation.of(played(blocks, steps));
    }

    private static BoardSnapshot board(List<Block> grid) {
        return BoardSnapshot.builder()
                .configHash("")
                .cols(COLS)
                .rows(CELLS / COLS)
                .cells(Collections.nCopies(CELLS, CellState.builder().build()))
                .grid(grid)
                .overlays(Collections.nCopies(CELLS, null))
                .goals(List.of())
                .score(0)
                .moveCount(0)
                .nextId(1)
                .rng(0)
                .damagedOverlays(List.of())
                .boosters(List.of())
                .outcome(Outcome.PLAYING)
                .build();
    }

    private static PlayedMove played(List<XY> blocks, Step... steps) {
        Block[] grid = new Block[CELLS];
        for (int i = 0; i < blocks.size(); i++) {
            grid[blocks.get(i).y() * COLS + blocks.get(i).x()] = block(i + 1);
        }
        BoardSnapshot before = board(Arrays.asList(grid));
        MoveResult result = MoveResult.of(
                true,
                List.of(steps),
                Collections.nCopies(steps.length, List.of()),
                List.of(),
                Totals.builder().build(),
                List.of());
        Frame end = Animation.after(new PlayedMove(new Move.EndTurn(), result, before, before), steps.length);
        return new PlayedMove(
                new Move.EndTurn(),
                result,
                before,
                board(end.cells().stream().map(CellPieces::block).toList()));
    }

    private static FallMove move(int id, XY... path) {
        return new FallMove(id, path[0], path[path.length - 1], List.of(path));
    }

    private static RefillSpawn spawn(int id, int stack, XY... path) {
        return new RefillSpawn(
                block(id), path[0].x(), path[stack + 1], path[path.length - 1], path.length - 1, stack, List.of(path));
    }

    private static Block block(int id) {
        return Block.of(id, BlockInit.ofColor(0));
    }

    private static XY xy(int x, int y) {
        return new XY(x, y);
    }
}
