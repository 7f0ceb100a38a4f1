package dev.gemwright.engine.rules;

import java.util.BitSet;

/** What the board does by itself after a move: belts run, overlays spread and fuses burn. */
final class TurnTick {
    private final State state;
    private final Grid grid;
    private final Geometry geometry;
    private final Settler settler;
    private final Rounds rounds;
    private final Listener listener;
    private final Ring ring;
    private final int[] targets;

    TurnTick(State state, Settler settler, Rounds rounds, Listener listener) {
        this.state = state;
        this.settler = settler;
        this.rounds = rounds;
        this.listener = listener;
        grid = state.grid;
        geometry = state.geometry;
        ring = new Ring(grid);
        targets = new int[geometry.size];
    }

    /** Runs the tick, sparing the fuses of blocks from {@code firstNewId} on. Returns whether a fuse is at 0. */
    boolean run(int firstNewId) {
        if (runBelts()) {
            settler.settle();
            rounds.cascade();
        }
        if (grid.hasSpreaders) {
            spread();
        }
        state.progress.damagedKinds.clear();
        return grid.hasFuses && burnFuses(firstNewId);
    }

    private boolean runBelts() {
        boolean moved = false;
        for (int[] belt : grid.topology.belts) {
            boolean loaded = false;
            boolean jammed = false;
            for (int cell : belt) {
                loaded |= !grid.isEmpty(cell);
                jammed |= !grid.isEmpty(cell) && grid.locked.has(cell);
            }
            if (loaded && !jammed) {
                ring.ofBelt(belt);
                listener.conveying(ring);
                ring.turn();
                moved = true;
            }
        }
        listener.beatEnded();
        return moved;
    }

    private void spread() {
        // A kind that has had its turn rests like a damaged one.
        BitSet resting = state.progress.damagedKinds;
        for (int cell = 0; cell < geometry.size; cell++) {
            int overlay = grid.overlays[cell];
            if (Covers.has(overlay, Covers.SPREADS) && !resting.get(Covers.kind(overlay))) {
                resting.set(Covers.kind(overlay));
                grow(Covers.kind(overlay));
            }
        }
        listener.beatEnded();
    }

    private void grow(int kind) {
        int count = 0;
        for (int cell = 0; cell < geometry.size; cell++) {
            if (grid.overlays[cell] == Covers.NONE
                    && Blocks.isNormal(grid.blocks[cell])
                    && firstSpreaderBeside(cell, kind) != Covers.NONE) {
                targets[count++] = cell;
            }
        }
        if (count > 0) {
            int target = targets[state.progress.rng.pick(count)];
            grid.setOverlay(target, firstSpreaderBeside(target, kind));
            listener.overlayGrew(target);
        }
    }

    private int firstSpreaderBeside(int cell, int kind) {
        for (int which = 0; which < 4; which++) {
            int neighbour = geometry.neighbour(cell, which);
            int overlay = neighbour == Geometry.NOWHERE ? Covers.NONE : grid.overlays[neighbour];
            if (Covers.has(overlay, Covers.SPREADS) && Covers.kind(overlay) == kind) {
                return overlay;
            }
        }
        return Covers.NONE;
    }

    private boolean burnFuses(int firstNewId) {
        boolean burntOut = false;
        for (int cell = 0; cell < geometry.size; cell++) {
            if (!grid.isEmpty(cell) && grid.ids[cell] < firstNewId) {
                if (grid.fuses[cell] > 0) {
                    grid.fuses[cell]--;
                    listener.fuseBurned(cell);
                }
                burntOut |= grid.fuses[cell] == 0;
            }
        }
        listener.beatEnded();
        return burntOut;
    }
}
