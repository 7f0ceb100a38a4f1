package dev.gemwright.engine.rules;

/** Settling alone, with no deal before it and no matches after. */
public final class Settled {
    private Settled() {}

    public static State of(Setup setup) {
        State state = setup.newState();
        new Settler(state, new Supply(state, new MatchFinder(state)), Listener.SILENT).settle();
        return state;
    }
}
