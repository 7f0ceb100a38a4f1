package dev.gemwright.engine.rules.turn;

import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.rules.match.MoveFinder;
import dev.gemwright.engine.rules.mechanic.Mechanics;
import dev.gemwright.engine.rules.state.Progress;
import org.jspecify.annotations.Nullable;

/** Decides whether a game is won or lost. */
public final class OutcomeRules {
    private final Progress progress;
    private final MoveFinder moves;
    private final Mechanics mechanics;

    OutcomeRules(Progress progress, MoveFinder moves, Mechanics mechanics) {
        this.progress = progress;
        this.moves = moves;
        this.mechanics = mechanics;
    }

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
        return progress.movesLeft == 0 ? LossReason.OUT_OF_MOVES : moves.exists() ? null : LossReason.NO_MOVES;
    }

    /** Fixes the outcome, if there is one, at the end of a move. */
    void rule(@Nullable LossReason gameOver) {
        // Any other loss replaces running out of moves, so that more moves cannot undo it.
        if (gameOver != null && (progress.outcome == Outcome.PLAYING || isOutOfMoves())) {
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
        if (progress.movesLeft != Progress.UNLIMITED) {
            progress.movesLeft = (int) Math.min((long) progress.movesLeft + count, Integer.MAX_VALUE);
        }
        if (isOutOfMoves()) {
            progress.outcome = Outcome.PLAYING;
            progress.lossReason = null;
            rule(null);
        }
    }

    private boolean isOutOfMoves() {
        return progress.lossReason == LossReason.OUT_OF_MOVES;
    }
}
