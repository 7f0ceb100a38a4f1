package dev.gemwright.engine.rules.mechanic;

import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.PieceType;
import dev.gemwright.engine.rules.grid.Pieces;

/** A block with a {@code bombTimer}, which the studio calls a fuse, loses the game when that has counted down to 0. */
final class Countdown implements Mechanic.OnTurnEnd, Mechanic.Threat {
    /** What bots make of a block with one move to go. */
    private static final double LAST_MOVE = 60;

    private final BoardOperations board;
    private final Grid grid;

    Countdown(BoardOperations board) {
        this.board = board;
        grid = board.state.grid;
    }

    static boolean isUsedBy(PieceType type) {
        return type.block != null && type.block.bombTimer() != null;
    }

    @Override
    public void turnEnded(int firstNewId) {
        for (int cell = 0; cell < grid.geometry.size; cell++) {
            if (countsDown(grid.block(cell)) && grid.id(cell) < firstNewId) {
                if (Pieces.counter(grid.block(cell)) > 0) {
                    board.countDown(cell);
                }
                if (Pieces.counter(grid.block(cell)) == 0) {
                    board.lose(LossReason.BOMB);
                }
            }
        }
        board.endStep();
    }

    @Override
    public double threatOf(long block) {
        double moves = Pieces.counter(block);
        return countsDown(block) ? 1 + LAST_MOVE / Math.max(1, moves * moves) : 0;
    }

    private boolean countsDown(long block) {
        return Pieces.hasCounter(block) && isUsedBy(board.state.types.of(block));
    }
}
