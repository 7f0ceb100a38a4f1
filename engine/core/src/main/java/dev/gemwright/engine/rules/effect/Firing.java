package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.journal.DetonationKind;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.State;
import org.jspecify.annotations.Nullable;

/** The second phase of a round: what the player fired goes off, then every special that has cleared. */
public final class Firing {
    private final State state;
    private final Grid grid;
    public final Hits hits;
    private final Targets targets;
    private final HiddenItems items;
    private final DetonationSequence sequence;
    private final Effects effects;
    private final Combos combos;
    private final RulesListener listener;

    /** The one or two specials that the player fires, noted before the round's matches can clear them. */
    private final SpecialQueue armed = new SpecialQueue(2);

    private final SecondBlasts secondBlasts;
    private final SpecialQueue again;
    private boolean everySpecial;
    private int partnerColor;
    private @Nullable Action action;
    private int actionCell;

    public Firing(State state, Hits hits, Rearranger rearranger, RulesListener listener) {
        this.state = state;
        this.hits = hits;
        this.listener = listener;
        grid = state.grid;
        sequence = new DetonationSequence(grid, hits, listener);
        items = new HiddenItems(state, hits, listener);
        targets = new Targets(state, hits, listener);
        effects = new Effects(state, sequence, hits, targets, rearranger, listener);
        secondBlasts = new SecondBlasts(state, listener);
        again = new SpecialQueue(state.geometry.size);
        combos = new Combos(state, effects, targets, secondBlasts);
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

    /** Fires whatever waits, and all that this sets off. Then the items that lie bare are collected. */
    public void fireAll() {
        if (action == null && armed.isEmpty() && hits.setOff.isEmpty() && !isWaiting()) {
            items.collect();
        } else {
            fireQueues();
        }
    }

    // In one piece on purpose: see "Inlining" in docs/performance.md.
    private void fireQueues() {
        if (action != null) {
            sequence.begin(0, null, Geometry.NOWHERE, Geometry.NOWHERE);
            effects.action(action, actionCell, BlockInit.COLORLESS, true);
        } else if (!armed.isEmpty()) {
            fireArmed();
        } else if (isWaiting()) {
            // They all clear at once, so that none sets another off.
            for (int cell = 0; cell < grid.geometry.size; cell++) {
                boolean second = secondBlasts.waitsIn(cell);
                if (second || (everySpecial && grid.hasSpecial(cell) && !grid.isLocked(cell))) {
                    (second ? again : effects.converted).add(grid, cell);
                    hits.clear(cell, Effects.hitOf(state.types.specialOf(grid.block(cell))));
                }
            }
            hits.finish();
        }
        while (!again.isEmpty()) {
            int slot = again.take();
            sequence.begin(again.id(slot), null, again.cell(slot), Geometry.NOWHERE);
            effects.special(again.block(slot), again.cell(slot), BlockInit.COLORLESS, true);
        }
        PieceWatcher watcher = hits.intricate.watcher;
        do {
            while (!effects.converted.isEmpty() || !hits.setOff.isEmpty()) {
                boolean converted = !effects.converted.isEmpty();
                SpecialQueue queue = converted ? effects.converted : hits.setOff;
                fire(queue, queue.take(), converted, BlockInit.COLORLESS);
            }
        } while (watcher != null && watcher.answer());
        items.collect();
        secondBlasts.leave();
        clearQueues();
    }

    /** Has the next round fire every special on the board that no overlay holds. */
    public void armEverySpecial() {
        everySpecial = true;
    }

    /** Whether something is to fire in the next round, match or no match. */
    public boolean isWaiting() {
        PieceWatcher watcher = hits.intricate.watcher;
        return everySpecial || secondBlasts.areWaiting() || (watcher != null && watcher.isWaiting());
    }

    /** Fires an action of a piece at once. The specials that it sets off wait their turn. */
    public void fireNow(Action fired, int cell, int color, int sourceId) {
        sequence.begin(sourceId, null, Geometry.NOWHERE, Geometry.NOWHERE);
        effects.action(fired, cell, color, true);
    }

    /** Adds the cells that a seeker would pick from. */
    public void addSought(CellSet area) {
        targets.addSought(area);
    }

    /** Forgets whatever waits to fire. */
    public void reset() {
        secondBlasts.reset();
        if (hits.intricate.watcher != null) {
            hits.intricate.watcher.reset();
        }
        clearQueues();
    }

    private void clearQueues() {
        everySpecial = false;
        again.clear();
        action = null;
        armed.clear();
        hits.armed.clear();
        hits.setOff.clear();
        effects.converted.clear();
    }

    private void fireArmed() {
        int first = armed.take();
        int last = armed.isEmpty() ? first : armed.take();
        clearArmed(first);
        if (last != first) {
            clearArmed(last);
        }
        hits.finish();
        hits.armed.clear();
        if (first == last) {
            fire(armed, first, true, partnerColor);
            return;
        }
        SpecialKind one = countFired(armed.cell(first), armed.block(first));
        SpecialKind other = countFired(armed.cell(last), armed.block(last));
        hits.count(armed.cell(last), state.goals.ofCombo(one, other));
        sequence.begin(armed.id(last), DetonationKind.COMBO, armed.cell(first), armed.cell(last));
        combos.fire(armed.cell(first), armed.block(first), armed.cell(last), armed.block(last));
    }

    private void clearArmed(int slot) {
        if (!grid.isEmpty(armed.cell(slot))) {
            hits.clear(armed.cell(slot), Effects.hitOf(state.types.specialOf(armed.block(slot))));
        }
    }

    private void fire(SpecialQueue queue, int slot, boolean hitsOwnCell, int partnerColor) {
        long block = queue.block(slot);
        int cell = queue.cell(slot);
        SpecialKind kind = countFired(cell, block);
        if (kind == SpecialKind.BLAST) {
            secondBlasts.note(cell, state.types.specialOf(block).radius());
        }
        sequence.begin(
                queue.id(slot),
                kind == SpecialKind.CUSTOM ? DetonationKind.CUSTOM : null,
                hitsOwnCell ? cell : Geometry.NOWHERE,
                Geometry.NOWHERE);
        effects.special(block, cell, partnerColor, true);
    }

    private SpecialKind countFired(int cell, long block) {
        SpecialKind kind = state.types.specialOf(block).kind();
        hits.count(cell, state.goals.ofFiring(kind));
        listener.specialFired();
        return kind;
    }
}
