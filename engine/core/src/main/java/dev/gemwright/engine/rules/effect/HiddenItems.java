package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.rules.grid.Covers;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.HitFilters;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.State;

/** Collects the items that no layer covers any more. */
record HiddenItems(State state, Hits hits, RulesListener listener) {
    void collect() {
        Grid grid = state.grid;
        for (int cell : grid.topology.items) {
            HiddenItem item = grid.cells.get(cell).item();
            if (item != null && isBare(cell, item)) {
                grid.refit(cell, grid.cells.get(cell).toBuilder().item(null).build());
                listener.uncovered(cell, item);
                hits.count(cell, state.goals.named(GoalType.UNCOVER_ITEMS, item.kind()));
            }
        }
    }

    /** A layer that nothing can damage hides nothing. */
    private boolean isBare(int corner, HiddenItem item) {
        for (int i = 0; i < item.width() * item.height(); i++) {
            int cell = state.geometry.step(corner, i % item.width(), i / item.width());
            for (int depth = 0; cell != Geometry.NOWHERE && depth < state.grid.layers.count(cell); depth++) {
                if (Covers.has(state.grid.layers.at(cell, depth), HitFilters.ALL)) {
                    return false;
                }
            }
        }
        return true;
    }
}
