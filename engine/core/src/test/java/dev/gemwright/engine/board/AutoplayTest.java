package dev.gemwright.engine.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class AutoplayTest {
    private static Board board(UnaryOperator<BoardConfig.Builder> options) {
        return Board.create(options.apply(BoardConfig.builder(7, 7).colors(5)).build());
    }

    private static List<Move> played(Policy policy, int moves) {
        List<Move> played = new ArrayList<>();
        board(config -> config)
                .autoplay(AutoplayOptions.DEFAULT
                        .withPolicy(policy)
                        .withMaxMoves(moves)
                        .withOnMove((result, move) -> played.add(move.move())));
        return played;
    }

    @Test
    void eachPolicyTakesItsMove() {
        List<PredictedMove> moves = board(config -> config).findMoves();
        assertThat(played(Policy.BEST, 1)).containsExactly(moves.get(0).move());
        assertThat(played(Policy.WORST, 1))
                .containsExactly(moves.get(moves.size() - 1).move());
        assertThat(played((legal, board) -> legal.get(1), 1))
                .containsExactly(moves.get(1).move());
    }

    @Test
    void theRandomPolicyRepeatsItselfAndLeavesTheStreamAlone() {
        List<Move> moves = played(Policy.RANDOM, 20);
        assertThat(moves).hasSize(20).isNotEqualTo(played(Policy.BEST, 20));
        Board auto = board(config -> config);
        auto.autoplay(AutoplayOptions.DEFAULT.withPolicy(Policy.RANDOM).withMaxMoves(20));
        Board replayed = board(config -> config);
        moves.forEach(replayed::play);
        assertThat(replayed.snapshot()).isEqualTo(auto.snapshot());
    }

    @Test
    void itStopsAtAHundredMovesOrAtTheLimit() {
        assertThat(board(config -> config).autoplay()).hasSize(100);
        assertThat(board(config -> config.moveLimit(4)).autoplay()).hasSize(4);
    }

    @Test
    void itStopsAtAWinAFuseOrADeadlock() {
        assertThat(board(config -> config.goals(List.of(GoalDef.score(1)))).autoplay())
                .hasSize(1);
        assertThat(Boards.of("123", "450", "003").autoplay()).hasSize(1);
        Board fused = board(config -> config);
        fused.setBlock(
                0,
                0,
                BlockInit.builder().kind(BlockKind.INGREDIENT).bombTimer(2).build());
        assertThat(fused.autoplay()).map(MoveResult::gameOver).containsExactly(null, LossReason.BOMB);
    }
}
