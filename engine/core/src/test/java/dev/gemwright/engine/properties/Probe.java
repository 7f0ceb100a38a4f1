package dev.gemwright.engine.properties;

import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.grid.Groups;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.State;
import dev.gemwright.engine.rules.turn.Game;
import java.util.ArrayList;
import java.util.List;

/** Tries moves on a copy of a position, and stops each as soon as its first matches are known. */
final class Probe implements RulesListener {
    record Made(MatchShape shape, List<XY> cells) {}

    /** The matches that the last valid move began with. */
    final List<Made> made = new ArrayList<>();

    private final State position;
    private final Game game;

    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    Probe(State position) {
        this.position = position;
        game = new Game(position.copy(), this);
    }

    boolean isValid(Move move) {
        made.clear();
        try {
            Require.that(!game.play(move), "a valid move plays a round", move);
            return false;
        } catch (Stop stop) {
            game.state.copyFrom(position);
            return true;
        }
    }

    @Override
    public void matching(Groups groups, int depth, MatchEvent.Cause cause) {
        for (int group = 0; group < groups.count(); group++) {
            made.add(new Made(groups.shape(group), groups.places(group)));
        }
        throw new Stop();
    }

    @Override
    public void clearing(int cell, HitType cause) {
        throw new Stop();
    }

    @Override
    public void fallEnded() {
        throw new Stop();
    }
}
