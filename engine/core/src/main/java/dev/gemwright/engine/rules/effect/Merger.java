package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.Groups;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.State;

/** Raises tiers and sets off explosions on a merge board. */
public final class Merger {
    private final State state;
    private final Grid grid;
    private final Hits hits;
    private final RulesListener listener;
    private final int maxTier;
    private final boolean explodes;
    private final CellSet raising;
    private final int[] cells;
    private final CellSet queued;
    private final int[] queue;
    private int queueLength;

    public Merger(State state, MergeRules rules, Hits hits, RulesListener listener) {
        this.state = state;
        this.hits = hits;
        this.listener = listener;
        grid = state.grid;
        maxTier = rules.maxTier();
        explodes = rules.explode();
        raising = new CellSet(grid.geometry);
        queued = new CellSet(grid.geometry);
        cells = new int[grid.geometry.size];
        queue = new int[grid.geometry.size];
    }

    /** Makes the block that a group of such blocks merges into. */
    public void mergeInto(int cell, int group, long member) {
        int tier = Math.min(Blocks.tier(member) + 1, maxTier);
        state.create(cell, Blocks.withTier(Blocks.plain(Blocks.color(member)), tier));
        listener.fused(cell, group);
        queueIfAtTopTier(cell);
    }

    /** Raises every block of these groups. */
    public void raise(Groups groups) {
        for (int i = 0; i < groups.cellCount(); i++) {
            raising.add(groups.cells[i]);
        }
        raiseMarked(false);
    }

    /** Sets off the blocks that have reached the top tier, and those that they raise to it. */
    public void explodeAll() {
        for (int next = 0; next < queueLength; next++) {
            int cell = queue[next];
            listener.exploding(cell);
            hits.destroy(cell, HitType.BLAST);
            hits.finish();
            long x = grid.geometry.x(cell);
            long y = grid.geometry.y(cell);
            raising.addBox(x - 1, y - 1, x + 1, y + 1);
            raiseMarked(true);
        }
        reset();
    }

    /** Forgets whatever waits to explode. */
    public void reset() {
        queueLength = 0;
        queued.clear();
    }

    private void raiseMarked(boolean normalOnly) {
        int count = raising.list(cells);
        raising.clear();
        for (int i = 0; i < count; i++) {
            int cell = cells[i];
            long block = grid.block(cell);
            if (normalOnly && !Blocks.isNormal(block)) {
                continue;
            }
            if (Blocks.tier(block) < maxTier) {
                grid.change(cell, Blocks.withTier(block, Blocks.tier(block) + 1));
                listener.raised(cell);
            }
            queueIfAtTopTier(cell);
        }
        listener.beatEnded();
    }

    private void queueIfAtTopTier(int cell) {
        if (explodes && Blocks.tier(grid.block(cell)) >= maxTier && !queued.has(cell)) {
            queued.add(cell);
            queue[queueLength++] = cell;
        }
    }
}
