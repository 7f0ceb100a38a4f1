package dev.gemwright.engine.rules.mechanic;

import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.state.State;

/** Belts carry their blocks one cell at the end of each turn. */
final class Belts implements Mechanic.OnTurnEnd {
    private final BoardOperations board;
    private final Grid grid;

    Belts(BoardOperations board) {
        this.board = board;
        grid = board.state.grid;
    }

    static boolean isUsedBy(State state) {
        return state.grid.topology.belts.length > 0;
    }

    @Override
    public void turnEnded(int firstNewId) {
        boolean moved = false;
        for (int[] belt : grid.topology.belts) {
            boolean loaded = false;
            boolean jammed = false;
            for (int cell : belt) {
                loaded |= !grid.isEmpty(cell);
                jammed |= !grid.isEmpty(cell) && grid.isLocked(cell);
                jammed |= Blocks.isPart(grid.block(cell))
                        || board.state.types.traits(grid.block(cell)).isLarge();
            }
            if (loaded && !jammed) {
                board.carry(belt);
                moved = true;
            }
        }
        board.endStep();
        if (moved) {
            board.resolve();
        }
    }
}
