package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.journal.DetonationKind;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.RulesListener;
import org.jspecify.annotations.Nullable;

/** The detonations of one source: a special, a combo or an action. */
final class DetonationSequence {
    /** The cells of the next detonation, which empties it. */
    final CellSet area;

    private final Grid grid;
    private final Hits hits;
    private final RulesListener listener;
    private int sourceId;
    private @Nullable DetonationKind kind;
    private int ownCell;
    private int otherOwnCell;

    DetonationSequence(Grid grid, Hits hits, RulesListener listener) {
        this.grid = grid;
        this.hits = hits;
        this.listener = listener;
        area = new CellSet(grid.geometry);
    }

    /**
     * Starts a sequence.
     *
     * @param sourceId the special's id, or 0 for an action
     * @param kind the kind of all its detonations, or null to go by each one's effect
     * @param ownCell a cell that must take a hit even if no effect covers it, or {@link Geometry#NOWHERE}
     * @param otherOwnCell another such
     */
    void begin(int sourceId, @Nullable DetonationKind kind, int ownCell, int otherOwnCell) {
        this.sourceId = sourceId;
        this.kind = kind;
        this.ownCell = ownCell;
        this.otherOwnCell = otherOwnCell;
        area.clear();
    }

    /** Hits the area. The {@code last} detonation of a sequence also takes in the own cells that none has covered. */
    void detonate(int cell, DetonationKind effect, HitType hit, boolean last) {
        ownCell = stillUncovered(ownCell, last);
        otherOwnCell = stillUncovered(otherOwnCell, last);
        area.retain(grid.topology.solid);
        listener.detonating(sourceId, cell, kind == null ? effect : kind, area);
        hits.strike(area, hit);
        area.clear();
    }

    private int stillUncovered(int cell, boolean last) {
        if (cell != Geometry.NOWHERE && last) {
            area.add(cell);
        }
        return cell == Geometry.NOWHERE || area.has(cell) ? Geometry.NOWHERE : cell;
    }
}
