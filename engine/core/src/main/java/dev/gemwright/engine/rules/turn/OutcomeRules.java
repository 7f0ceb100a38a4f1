package dev.gemwright.engine.rules.turn;

import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.rules.match.MoveFinder;
import dev.gemwright.engine.rules.mechanic.Mechanics;
import dev.gemwright.engine.rules.state.Progress;
import org.jspecify.annotations.Nullable;

/** Decides whether a game is won or lost. */
public record OutcomeRules(Progress progress, MoveFinder moves, Mechanics mechanics) {

    /** The outcome that a move fixed or, while none has, the one that the board shows now. */
    public Outcome outcome() {
        if (progress.outcome != Outcome.PLAYING) {
            return progress.outcome;
        }
        return progress.goalsDone() ? Outcome.WON : lossReason() != null ? Outcome.LOST : Outcome.PLAYING;
    }

    /** Why the game is lost, or null. */
    public @Nullable LossReason lossReason() {
        if (progress.outcome != Outcome.PLAYING || progress.goalsDone()) {
            return progress.lossReason;
        }
        if (progress.millisLeft == 0) {
            return LossReason.OUT_OF_TIME;
        }
        return progress.movesLeft == 0 ? LossReason.OUT_OF_MOVES : moves.exists() ? null : LossReason.NO_MOVES;
    }

    /** Fixes the outcome, if there is one, at the end of a move. */
    void rule(@Nullable LossReason gameOver) {
        // Any other loss replaces running out of moves or time, so that more cannot undo it.
        if (gameOver != null && (progress.outcome == Outcome.PLAYING || isPastLimit())) {
            progress.lossReason = gameOver;
            progress.outcome = Outcome.LOST;
        } else {
            boolean open = progress.outcome == Outcome.PLAYING;
            progress.lossReason = lossReason();
            progress.outcome = outcome();
            if (open && progress.outcome == Outcome.WON) {
                mechanics.won();
            }
        }
    }

    /** Grants more moves, which reopens a game that was lost for want of them. */
    public void addMoves(int count) {
        progress.addMoves(count);
        reopenIfLostBy(LossReason.OUT_OF_MOVES);
    }

    /** Grants more time, which reopens a game that was lost for want of it. */
    public void addSeconds(int seconds) {
        progress.addMillis(1000L * seconds);
        reopenIfLostBy(LossReason.OUT_OF_TIME);
    }

    /** Takes time off the clock of a game that is not over, and ends the game if none is left. */
    public void elapse(int millis) {
        if (progress.outcome == Outcome.PLAYING) {
            progress.addMillis(-millis);
            if (progress.millisLeft == 0) {
                rule(null);
            }
        }
    }

    private void reopenIfLostBy(LossReason reason) {
        if (progress.lossReason == reason) {
            progress.outcome = Outcome.PLAYING;
            progress.lossReason = null;
            rule(null);
        }
    }

    private boolean isPastLimit() {
        return progress.lossReason == LossReason.OUT_OF_MOVES || progress.lossReason == LossReason.OUT_OF_TIME;
    }
}
