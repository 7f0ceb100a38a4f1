package dev.gemwright.engine.rules;

import static dev.gemwright.engine.model.Rotation.CW;
import static dev.gemwright.engine.rules.Notation.at;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.PathCheck;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FindMovesTest {
    private static Move swap(int ax, int ay, int bx, int by) {
        return new Move.Swap(at(ax, ay), at(bx, by));
    }

    @Test
    void swapsAndTapsOnSpecialsAreListed() {
        assertThat(still("0010 oooB").start().moves())
                .containsExactlyInAnyOrder(swap(2, 0, 3, 0), new Move.Tap(at(3, 1)));
        assertThat(still("-|C1")
                        .with(c -> c.tapActivatesSpecials(false))
                        .color("0,0", 5)
                        .start()
                        .moves())
                .containsExactlyInAnyOrder(swap(0, 0, 1, 0), swap(1, 0, 2, 0), swap(2, 0, 3, 0));
    }

    @Test
    void squaresAndFarSwapsAreListedWithTheirOptions() {
        assertThat(still("00W 0o0").fixed("1,0").start().moves()).isEmpty();
        assertThat(still("00W 0o0")
                        .fixed("1,0")
                        .with(c -> c.squareMatch(true))
                        .start()
                        .moves())
                .containsExactly(swap(1, 1, 2, 1));
        assertThat(still("00oW0").with(c -> c.swapAnywhere(true)).start().moves())
                .containsExactly(swap(2, 0, 4, 0));
    }

    @Test
    void onlyTheLevelsControlsAreListedThoughTheOthersCanBePlayed() {
        Scene scene = still("0012 WW03");
        assertThat(scene.start().moves()).containsExactly(swap(2, 0, 2, 1));
        assertThat(scene.with(c -> c.controls(Set.of(Control.ROTATE))).start().moves())
                .containsExactly(new Move.Rotate(at(2, 0), CW));
        assertThat(scene.with(c -> c.controls(Set.of(Control.SHIFT))).start().moves())
                .containsExactly(new Move.ShiftColumn(2, 1));
        scene.start().swap(2, 0, 2, 1).shows("...2 WW13");
    }

    @Test
    void shiftsAreListedWithByFromOneUp() {
        assertThat(still("0123")
                        .with(c -> c.controls(Set.of(Control.SHIFT)).operatorFreeMove(true))
                        .start()
                        .moves())
                .containsExactly(new Move.ShiftRow(0, 1), new Move.ShiftRow(0, 2), new Move.ShiftRow(0, 3));
    }

    @Test
    void eachFloodGroupHasOneTapAtItsFirstCellThatIsNoSpecial() {
        assertThat(still("0012 -991").collapse().start().moves())
                .containsExactlyInAnyOrder(new Move.Tap(at(0, 0)), new Move.Tap(at(0, 1)), new Move.Tap(at(1, 1)));
    }

    @Test
    void eachChainRegionHasItsLongestPathAndALoopIfThereIsOne() {
        Board board = still("000o1 00oo1 22oo1").chain().start().board;
        assertThat(board.findMoves())
                .extracting(move -> board.pathAt(((Move.Path) move.move()).cells()))
                .allMatch(PathCheck::valid)
                .extracting(
                        PathCheck::color,
                        path -> path.loop() ? "loop" : path.cells().size())
                .containsExactlyInAnyOrder(tuple(0, 5), tuple(0, "loop"), tuple(1, 3));
    }

    @Test
    void thePredictionIsTheBestMatchThatTheMoveMakes() {
        assertThat(still("110o 0010").start().board.findMoves())
                .extracting(PredictedMove::move, PredictedMove::shape, PredictedMove::length)
                .containsExactly(
                        tuple(swap(2, 0, 2, 1), MatchShape.FOUR, 4), tuple(swap(2, 1, 3, 1), MatchShape.THREE, 3));
    }

    @Test
    void equalValuesKeepTheOrderOfTheirFirstCellRightBeforeDown() {
        assertThat(still("0o00W11o1 oWWWWWWWW 0WWWWWWWW 0WWWWWWWW").start().moves())
                .containsExactly(swap(0, 0, 1, 0), swap(0, 0, 0, 1), swap(7, 0, 8, 0));
    }
}
