package dev.gemwright.engine.properties;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.ReactionEffect;
import java.util.Objects;

/** Checks how a valid move ends: the moves left, the shuffle and the outcome. */
record Ending(BoardConfig config, BoardSnapshot before, Move move, MoveResult result, BoardSnapshot after) {
    void check(boolean canMove) {
        boolean won = !after.goals().isEmpty() && after.goals().stream().allMatch(GoalState::done);
        boolean adds = move instanceof Move.AddMoves || move instanceof Move.AddSeconds || move instanceof Move.Elapse;

        int used = adds || move instanceof Move.Apply || move instanceof Move.EndTurn ? 0 : 1;
        Require.equal(after.moveCount(), before.moveCount() + used, "the moves made");
        if (before.movesLeft() != null) {
            int added = (move instanceof Move.AddMoves more ? more.count() : 0) + added(ReactionEffect.ADD_MOVES);
            Require.equal(after.movesLeft(), Math.max(0, before.movesLeft() - used) + added, "the moves left");
        }
        boolean open = before.outcome() == Outcome.PLAYING || before.provisional();
        if (before.millisLeft() != null) {
            int change = move instanceof Move.AddSeconds more
                    ? 1000 * more.seconds()
                    : move instanceof Move.Elapse less && open ? -less.millis() : 0;
            Require.equal(
                    after.millisLeft(),
                    Math.max(0, before.millisLeft() + change + 1000 * added(ReactionEffect.ADD_SECONDS)),
                    "the time left");
        }
        Require.that(!won || result.gameOver() == null, "no gameOver comes once the goals are done", result);
        if (config.autoShuffle()
                && !adds
                && !won
                && result.gameOver() != LossReason.BOMB
                && result.gameOver() != LossReason.REACTION) {
            Require.equal(result.gameOver(), canMove ? null : LossReason.NO_MOVES, "the end of a shuffle");
        }
        boolean reopened = before.lossReason()
                        == (move instanceof Move.AddMoves ? LossReason.OUT_OF_MOVES : LossReason.OUT_OF_TIME)
                && adds
                && !(move instanceof Move.Elapse);
        boolean stays = !open && !reopened;
        boolean lost = result.gameOver() != null
                || Objects.equals(after.movesLeft(), 0)
                || Objects.equals(after.millisLeft(), 0)
                || !canMove;
        Outcome shown = won ? Outcome.WON : lost ? Outcome.LOST : Outcome.PLAYING;
        Require.equal(after.outcome(), stays ? before.outcome() : shown, "the outcome");
    }

    private int added(ReactionEffect effect) {
        return result.steps().stream()
                .mapToInt(step ->
                        step instanceof Step.React react && react.reaction().effect() == effect
                                ? react.reaction().amount()
                                : 0)
                .sum();
    }
}
