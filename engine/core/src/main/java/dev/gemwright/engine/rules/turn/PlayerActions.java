package dev.gemwright.engine.rules.turn;

import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.effect.Rearranger;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.state.ActionAims;
import dev.gemwright.engine.rules.state.State;
import java.util.ArrayList;
import java.util.List;

/** Plays the actions that the player aims, and counts down the boosters that they use. */
final class PlayerActions {
    private final State state;
    private final Geometry geometry;
    private final Rearranger rearranger;
    private final Rounds rounds;
    private final Turn turn;

    PlayerActions(State state, Rearranger rearranger, Rounds rounds, Turn turn) {
        this.state = state;
        this.rearranger = rearranger;
        this.rounds = rounds;
        this.turn = turn;
        geometry = state.geometry;
    }

    boolean apply(Action action) {
        ActionFields.ACTION.check("action", action);
        String open = ActionAims.openField(action);
        if (open != null) {
            throw new BoardException("action." + open, "is missing; aim the " + action.type() + " first");
        }
        int cell = ActionAims.cell(action, geometry.cell(geometry.cols / 2, geometry.rows / 2), geometry);
        if (cell == Geometry.NOWHERE || (ActionAims.place(action) != null && state.grid.topology.isHole(cell))) {
            return false;
        }
        turn.begin();
        if (!Rearranger.handles(action)) {
            rounds.firing.arm(action, cell);
        } else if (!rearranger.apply(action, cell, ActionAims.color(action, BlockInit.COLORLESS))) {
            return false;
        }
        XY b = action instanceof Action.FreeSwap swap ? swap.b() : null;
        if (b != null) {
            turn.takeSwapMatches(cell, geometry.cell(b));
        } else {
            rounds.takeMatches(turn.moved);
        }
        spendBooster(action, geometry.place(cell));
        turn.finishAction();
        return true;
    }

    private void spendBooster(Action action, XY place) {
        List<Booster> boosters = new ArrayList<>(state.progress.boosters);
        for (int i = 0; i < boosters.size(); i++) {
            Booster booster = boosters.get(i);
            if (booster.count() > 0 && ActionAims.fits(booster.action(), action, place)) {
                boosters.set(i, Booster.of(booster.action(), booster.count() - 1));
                state.progress.boosters = List.copyOf(boosters);
                return;
            }
        }
    }
}
