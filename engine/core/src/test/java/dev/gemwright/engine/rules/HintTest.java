package dev.gemwright.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.PredictedMove;
import java.util.List;
import org.junit.jupiter.api.Test;

class HintTest {
    private static final String BOARD = "11211 34156 00506 XXX78";

    @Test
    void breaksWhatTheGoalWantsBeforeMakingTheLargestMatch() {
        Scene crates = Scene.still(BOARD).blocks("0,3 1,3 2,3", block -> block.tags(List.of("crate")));

        assertThat(crates.goals(GoalDef.clearTagged("crate", 3))
                        .start()
                        .board
                        .hint()
                        .move())
                .isEqualTo(Notation.move("swap 2,2 3,2"));
    }

    @Test
    void turnsToTheGoalsThatAreStillOpen() {
        Play play = Scene.still("0010 5678 2232 5678")
                .goals(GoalDef.clearColor(0, 9), GoalDef.clearColor(2, 1))
                .start();
        play.hammer(0, 2).board.setBlock(0, 2, BlockInit.ofColor(2));

        assertThat(play.board.hint().move()).isEqualTo(Notation.move("swap 2,0 3,0"));
    }

    @Test
    void doesNotSeeRefills() {
        Board board = Board.create(BoardConfig.builder(8, 8)
                .goals(List.of(GoalDef.clearColor(1, 30)))
                .build());
        List<PredictedMove> ranked = board.findMoves();
        board.restore(board.snapshot().toBuilder().rng(12345).build());

        assertThat(board.findMoves()).isEqualTo(ranked);
    }

    @Test
    void followsAnExitThatAGameAddsLater() {
        Play play =
                Scene.still("I567 0010 2324 8898").goals(GoalDef.ingredients(1)).start();
        assertThat(play.board.hint().move()).isEqualTo(Notation.move("swap 2,3 3,3"));
        play.board.cell(0, 1).setExit(true);

        assertThat(play.board.hint().move()).isEqualTo(Notation.move("swap 2,1 3,1"));
    }
}
