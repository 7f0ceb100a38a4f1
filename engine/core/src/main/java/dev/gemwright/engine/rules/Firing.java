package dev.gemwright.engine.rules;

import dev.gemwright.engine.journal.DetonationKind;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.SpecialKind;
import org.jspecify.annotations.Nullable;

/** The second phase of a round: what the player fired goes off, then every special that has cleared. */
final class Firing {
    private final State state;
    private final Grid grid;
    private final Hits hits;
    private final Volley volley;
    private final Effects effects;
    private final Combos combos;
    private final Listener listener;

    /** The one or two specials that the player fires, noted before the round's matches can clear them. */
    private final SpecialQueue armed = new SpecialQueue(2);

    private int partnerColor;
    private @Nullable Action action;
    private int actionCell;

    Firing(State state, Hits hits, Rearranger rearranger, Listener listener) {
        this.state = state;
        this.hits = hits;
        this.listener = listener;
        grid = state.grid;
        volley = new Volley(grid, hits, listener);
        Targets targets = new Targets(state, hits, listener);
        effects = new Effects(state, volley, hits, targets, rearranger, listener);
        combos = new Combos(state, effects, targets);
    }

    /** Has the next round fire the special in this cell; a second one makes a combo centred on it. */
    void arm(int cell, int partnerColor) {
        this.partnerColor = partnerColor;
        armed.add(grid, cell);
        hits.armed.add(cell);
    }

    /** Has the next round fire this action. */
    void arm(Action action, int cell) {
        this.action = action;
        actionCell = cell;
    }

    void fireAll() {
        if (action == null && armed.isEmpty() && hits.setOff.isEmpty()) {
            return;
        }
        if (action != null) {
            volley.begin(0, null, Geometry.NOWHERE, Geometry.NOWHERE);
            effects.action(action, actionCell, BlockInit.COLORLESS, true);
        } else if (!armed.isEmpty()) {
            fireArmed();
        }
        while (!effects.converted.isEmpty() || !hits.setOff.isEmpty()) {
            boolean converted = !effects.converted.isEmpty();
            SpecialQueue queue = converted ? effects.converted : hits.setOff;
            fire(queue, queue.take(), converted, BlockInit.COLORLESS);
        }
        reset();
    }

    /** Forgets whatever waits to fire. */
    void reset() {
        action = null;
        armed.clear();
        hits.armed.clear();
        hits.setOff.clear();
        effects.converted.clear();
    }

    private void fireArmed() {
        int first = armed.take();
        int last = armed.isEmpty() ? first : armed.take();
        for (int slot = first; slot <= last; slot++) {
            if (!grid.isEmpty(armed.cell(slot))) {
                hits.clear(armed.cell(slot), Effects.hitOf(state.catalog.specialOf(armed.block(slot))));
            }
        }
        hits.finish();
        hits.armed.clear();
        if (first == last) {
            fire(armed, first, true, partnerColor);
            return;
        }
        countFired();
        countFired();
        volley.begin(armed.id(last), DetonationKind.COMBO, armed.cell(first), armed.cell(last));
        combos.fire(armed.cell(first), armed.block(first), armed.cell(last), armed.block(last));
    }

    private void fire(SpecialQueue queue, int slot, boolean hitsOwnCell, int partnerColor) {
        long block = queue.block(slot);
        int cell = queue.cell(slot);
        boolean custom = state.catalog.specialOf(block).kind() == SpecialKind.CUSTOM;
        countFired();
        volley.begin(
                queue.id(slot),
                custom ? DetonationKind.CUSTOM : null,
                hitsOwnCell ? cell : Geometry.NOWHERE,
                Geometry.NOWHERE);
        effects.special(block, cell, partnerColor, true);
    }

    private void countFired() {
        state.progress.advance(state.goals.specials);
        listener.specialFired();
    }
}
