package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.journal.DetonationKind;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.State;
import org.jspecify.annotations.Nullable;

/** The second phase of a round: what the player fired goes off, then every special that has cleared. */
public final class Firing {
    private final State state;
    private final Grid grid;
    private final Hits hits;
    private final DetonationSequence sequence;
    private final Effects effects;
    private final Combos combos;
    private final RulesListener listener;

    /** The one or two specials that the player fires, noted before the round's matches can clear them. */
    private final SpecialQueue armed = new SpecialQueue(2);

    private int partnerColor;
    private @Nullable Action action;
    private int actionCell;

    public Firing(State state, Hits hits, Rearranger rearranger, RulesListener listener) {
        this.state = state;
        this.hits = hits;
        this.listener = listener;
        grid = state.grid;
        sequence = new DetonationSequence(grid, hits, listener);
        Targets targets = new Targets(state, hits, listener);
        effects = new Effects(state, sequence, hits, targets, rearranger, listener);
        combos = new Combos(state, effects, targets);
    }

    /** Has the next round fire the special in this cell; a second one makes a combo centred on it. */
    public void arm(int cell, int partnerColor) {
        this.partnerColor = partnerColor;
        armed.add(grid, cell);
        hits.armed.add(cell);
    }

    /** Has the next round fire this action. */
    public void arm(Action action, int cell) {
        this.action = action;
        actionCell = cell;
    }

    public void fireAll() {
        if (action == null && armed.isEmpty() && hits.setOff.isEmpty()) {
            return;
        }
        if (action != null) {
            sequence.begin(0, null, Geometry.NOWHERE, Geometry.NOWHERE);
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
    public void reset() {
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
                hits.clear(armed.cell(slot), Effects.hitOf(state.types.specialOf(armed.block(slot))));
            }
        }
        hits.finish();
        hits.armed.clear();
        if (first == last) {
            fire(armed, first, true, partnerColor);
            return;
        }
        countFired(armed.cell(first));
        countFired(armed.cell(last));
        sequence.begin(armed.id(last), DetonationKind.COMBO, armed.cell(first), armed.cell(last));
        combos.fire(armed.cell(first), armed.block(first), armed.cell(last), armed.block(last));
    }

    private void fire(SpecialQueue queue, int slot, boolean hitsOwnCell, int partnerColor) {
        long block = queue.block(slot);
        int cell = queue.cell(slot);
        boolean custom = state.types.specialOf(block).kind() == SpecialKind.CUSTOM;
        countFired(cell);
        sequence.begin(
                queue.id(slot),
                custom ? DetonationKind.CUSTOM : null,
                hitsOwnCell ? cell : Geometry.NOWHERE,
                Geometry.NOWHERE);
        effects.special(block, cell, partnerColor, true);
    }

    private void countFired(int cell) {
        hits.count(cell, state.goals.specials);
        listener.specialFired();
    }
}
