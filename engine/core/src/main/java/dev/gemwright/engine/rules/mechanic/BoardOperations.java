package dev.gemwright.engine.rules.mechanic;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.rules.effect.Firing;
import dev.gemwright.engine.rules.effect.PieceWatcher;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.Pieces;
import dev.gemwright.engine.rules.grid.Ring;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.refill.Supply;
import dev.gemwright.engine.rules.state.State;
import org.jspecify.annotations.Nullable;

/** How a mechanic changes the board. Each operation writes the journal, and {@link #endStep} closes a step of it. */
public final class BoardOperations {
    /** What plays rounds for a mechanic. */
    public interface Resolver {
        void settleAndCascade();

        void fireEverySpecial();

        /** Plays the firing of a round, and no more of it. */
        void fireWaiting();

        void watch(PieceWatcher watcher);

        Firing firing();
    }

    /** To be read only. */
    final State state;

    private final Grid grid;
    final RulesListener listener;
    final Resolver resolver;
    final Supply supply;
    private final Ring ring;
    private @Nullable LossReason loss;

    public BoardOperations(State state, RulesListener listener, Resolver resolver, Supply supply) {
        this.supply = supply;
        this.state = state;
        this.listener = listener;
        this.resolver = resolver;
        grid = state.grid;
        ring = new Ring(grid);
    }

    /** Why a mechanic has ended the game since the last call, or null. */
    public @Nullable LossReason takeLoss() {
        LossReason reason = loss;
        loss = null;
        return reason;
    }

    /** Moves the content of each of these cells to the next, and of the last to the first. */
    void carry(int[] cells) {
        ring.ofBelt(cells);
        listener.conveying(ring);
        ring.turn();
    }

    void placeOverlay(int cell, long overlay) {
        grid.setOverlay(cell, overlay);
        listener.overlayGrew(cell);
    }

    /** Takes one off the counter of the cell's block. */
    void countDown(int cell) {
        grid.change(cell, Pieces.withCounter(grid.block(cell), Pieces.counter(grid.block(cell)) - 1));
        listener.countedDown(cell);
    }

    void payWinBonus(long points) {
        listener.winBonus(state.progress.movesToSpare(), points);
        state.progress.score += points;
        listener.progressed(Geometry.NOWHERE);
    }

    /** Ends the game at the end of this move, unless the goals are done by then. The first reason counts. */
    void lose(LossReason reason) {
        loss = loss == null ? reason : loss;
    }

    /** What was done since the last such call happened at once. */
    void endStep() {
        listener.beatEnded();
    }

    /** Lets blocks fall, and plays rounds while there is a match. */
    void resolve() {
        resolver.settleAndCascade();
    }

    /** Fires every special that no overlay holds, and plays the rounds that follow, counted from 0. */
    void fireEverySpecial() {
        resolver.fireEverySpecial();
    }

    /** Turns the cell's normal block into a special. */
    void convert(int cell, SpecialDef special) {
        long block = state.types.asSpecial(grid.block(cell), special);
        grid.change(cell, state.config.colorlessSpecials() ? Blocks.withColor(block, BlockInit.COLORLESS) : block);
        listener.converted(cell);
    }
}
