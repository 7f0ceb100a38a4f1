package dev.gemwright.engine.rules.refill;

import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.match.MatchFinder;
import dev.gemwright.engine.rules.match.MoveFinder;
import dev.gemwright.engine.rules.state.Setup;
import dev.gemwright.engine.rules.state.State;

/** Deals the start board. */
public final class Dealer {
    private static final int MAX_DEALS = 200;

    private final State state;
    private final Grid grid;
    private final Supply supply;
    private final MatchFinder finder;
    private final MoveFinder moves;
    private final boolean avoidMatches;

    public Dealer(State state, Supply supply, MatchFinder finder, MoveFinder moves) {
        this.state = state;
        this.supply = supply;
        this.finder = finder;
        this.moves = moves;
        grid = state.grid;
        avoidMatches = state.config.preset() == Preset.MATCH3;
    }

    public void deal(Setup setup, long seed) {
        state.copyFrom(setup.placed);
        state.progress.rng.seed(seed);
        if (setup.waiting.length > 0) {
            dealUntilPlayable(setup);
        }
        state.recountGoals();
        state.progress.nextId = grid.renumber();
    }

    private void dealUntilPlayable(Setup setup) {
        boolean everMatchFree = false;
        for (int attempt = 0; attempt < MAX_DEALS; attempt++) {
            for (int i = 0; attempt > 0 && i < setup.waiting.length; i++) {
                grid.remove(setup.waiting[i]);
            }
            supply.deal(setup, avoidMatches);
            if (!avoidMatches || !finder.anyInMatch(setup.waiting, setup.waiting.length)) {
                everMatchFree = true;
                if (moves.exists()) {
                    return;
                }
            }
        }
        throw new BoardException(
                "deal",
                everMatchFree
                        ? "no legal move in " + MAX_DEALS + " deals; open up the board or use fewer colours"
                        : "a dealt block was in a match in each of " + MAX_DEALS + " deals; use more colours");
    }
}
