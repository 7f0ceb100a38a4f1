package dev.gemwright.engine.rules;

import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.match.MatchFinder;
import dev.gemwright.engine.rules.refill.Settler;
import dev.gemwright.engine.rules.refill.Supply;
import dev.gemwright.engine.rules.state.Setup;
import dev.gemwright.engine.rules.state.State;

/** Settling alone, with no deal before it and no matches after. */
public final class Settled {
    private Settled() {}

    public static State of(Setup setup) {
        State state = setup.newState();
        new Settler(state, new Supply(state, new MatchFinder(state)), RulesListener.SILENT).settle();
        return state;
    }
}
