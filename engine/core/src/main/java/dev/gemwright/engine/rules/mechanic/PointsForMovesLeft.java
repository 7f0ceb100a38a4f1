package dev.gemwright.engine.rules.mechanic;

import dev.gemwright.engine.rules.state.State;

/** The win bonus that pays points for each move left. */
record PointsForMovesLeft(BoardOperations board) implements Mechanic.OnWin {
    static boolean isUsedBy(State state) {
        return state.config.winBonus().pointsPerMove() > 0;
    }

    @Override
    public void won() {
        int movesLeft = board.state.progress.movesLeft;
        if (movesLeft > 0) {
            board.payWinBonus((long) movesLeft * board.state.config.winBonus().pointsPerMove());
        }
    }
}
