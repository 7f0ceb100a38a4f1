package dev.gemwright.engine.rules.mechanic;

/**
 * A rule that only some levels use. It implements the hooks that it needs, changes the board through {@link
 * BoardOperations}, and keeps its state in the pieces' counters, so that copies and snapshots need not know of it. Bots
 * run it millions of times, so it must not allocate. {@link Mechanics} lists them all.
 */
public interface Mechanic {
    /** Acts when a turn ends. */
    interface OnTurnEnd extends Mechanic {
        /** The blocks from {@code firstNewId} on came onto the board in this very move. */
        void turnEnded(int firstNewId);
    }

    /** Acts once, when the game is won. */
    interface OnWin extends Mechanic {
        void won();
    }

    /** Tells bots which pieces to be rid of. */
    interface Threat extends Mechanic {
        /** The harm that a block with a counter is about to do, in hits on a piece that a goal counts. */
        double threatOf(long block);
    }
}
