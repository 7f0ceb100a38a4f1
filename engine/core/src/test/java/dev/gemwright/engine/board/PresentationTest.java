package dev.gemwright.engine.board;

import static dev.gemwright.engine.board.Boards.xy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.model.Action;
import org.junit.jupiter.api.Test;

class PresentationTest {
    private final Board board = Boards.of("12345", "67891", "23456");

    @Test
    void aPresentedResultBlocksItsColumnsUntilItEnds() {
        MoveResult result = board.applyAction(new Action.Hammer(xy(1, 1)));
        assertThat(board.busy()).isEmpty();
        board.beginPresent(result);
        assertThat(board.busy()).containsExactly(1, 6);
        assertThat(board.canMove(xy(1, 2))).isFalse();
        assertThat(board.canMove(xy(2, 2), xy(1, 2))).isFalse();
        assertThat(board.canMove(xy(2, 2), xy(3, 2))).isTrue();
        board.endPresent(result);
        assertThat(board.canMove(xy(1, 2))).isTrue();
    }

    @Test
    void aCellStaysBusyWhileAnyResultHoldsIt() {
        MoveResult first = board.applyAction(new Action.Hammer(xy(1, 1)));
        MoveResult second = board.applyAction(new Action.Hammer(xy(1, 2)));
        BoardSnapshot idle = board.snapshot();
        board.beginPresent(first);
        board.beginPresent(second);
        assertThat(board.snapshot()).isEqualTo(idle);
        board.endPresent(first);
        board.endPresent(first);
        assertThat(board.busy()).containsExactly(6, 11);
    }
}
