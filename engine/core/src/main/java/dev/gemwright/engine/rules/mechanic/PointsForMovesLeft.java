package dev.gemwright.engine.rules.mechanic;

import dev.gemwright.engine.model.WinBonus;
import dev.gemwright.engine.rules.state.State;

/** Announces the win bonus, and pays its points for each move left. */
record PointsForMovesLeft(BoardOperations board) implements Mechanic.OnWin {
    static boolean isUsedBy(State state) {
        return !state.config.winBonus().equals(WinBonus.NONE);
    }

    @Override
    public void won() {
        int movesLeft = board.state.progress.movesToSpare();
        if (movesLeft > 0) {
            board.payWinBonus((long) movesLeft * board.state.config.winBonus().pointsPerMove());
        }
    }
}
