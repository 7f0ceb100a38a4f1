package dev.gemwright.engine.rules.mechanic;

import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Covers;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.PieceType;
import dev.gemwright.engine.rules.state.State;
import java.util.BitSet;

/** Each kind of spreading overlay grows by one cell at the end of a turn in which it took no damage. */
final class Spreading implements Mechanic.OnTurnEnd {
    private final BoardOperations board;
    private final State state;
    private final Grid grid;
    private final int[] targets;

    Spreading(BoardOperations board) {
        this.board = board;
        state = board.state;
        grid = state.grid;
        targets = new int[grid.geometry.size];
    }

    static boolean isUsedBy(PieceType type) {
        return type.overlay != null && type.overlay.spreads();
    }

    @Override
    public void turnEnded(int firstNewId) {
        // A kind that has grown is marked like a damaged one, so that it grows only once.
        BitSet done = state.progress.damagedKinds;
        for (long overlay : grid.overlays) {
            PieceType type = state.types.of(overlay);
            if (isUsedBy(type) && !done.get(type.kind)) {
                done.set(type.kind);
                grow(type.kind);
            }
        }
        board.endStep();
    }

    private void grow(int kind) {
        int count = 0;
        for (int cell = 0; cell < targets.length; cell++) {
            if (grid.overlays[cell] == Covers.NONE
                    && Blocks.isNormal(grid.block(cell))
                    && firstBeside(cell, kind) != Covers.NONE) {
                targets[count++] = cell;
            }
        }
        if (count > 0) {
            int target = targets[state.progress.rng.pick(count)];
            board.placeOverlay(target, firstBeside(target, kind));
        }
    }

    private long firstBeside(int cell, int kind) {
        for (int which = 0; which < 4; which++) {
            int neighbour = grid.geometry.neighbour(cell, which);
            long overlay = neighbour == Geometry.NOWHERE ? Covers.NONE : grid.overlays[neighbour];
            PieceType type = state.types.of(overlay);
            if (type.kind == kind && isUsedBy(type)) {
                return overlay;
            }
        }
        return Covers.NONE;
    }
}
