package dev.gemwright.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.junit.jupiter.api.Test;

class WouldChangeTest {
    private final Board board =
            Scene.still("I01 W22 ...").layers(2, 2, Scene.JELLY).start().board;

    @Test
    void anActionThatLeavesEveryPieceAsItIsChangesNothing() {
        assertThat(List.of(
                        new Action.Hammer(new XY(0, 0)),
                        new Action.Hammer(new XY(0, 1)),
                        new Action.Hammer(new XY(0, 2)),
                        new Action.Hammer(new XY(9, 9)),
                        new Action.ClearColor(5),
                        new Action.Paint(new XY(1, 0), 0),
                        new Action.FreeSwap(new XY(1, 1), new XY(2, 1)),
                        new Action.Shuffle()))
                .noneMatch(board::wouldChange);
    }

    @Test
    void askingLeavesTheBoardAlone() {
        BoardSnapshot before = board.snapshot();
        assertThat(List.of(
                        new Action.Hammer(new XY(1, 0)),
                        new Action.Hammer(new XY(2, 2)),
                        new Action.Paint(new XY(1, 0), 3),
                        new Action.RandomClear(9)))
                .allMatch(board::wouldChange);
        assertThat(board.snapshot()).isEqualTo(before);
    }
}
