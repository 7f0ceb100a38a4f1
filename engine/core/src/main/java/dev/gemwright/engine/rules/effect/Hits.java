package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.rules.grid.Bands;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Covers;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.Groups;
import dev.gemwright.engine.rules.grid.HitFilters;
import dev.gemwright.engine.rules.grid.PieceTypes;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.GoalIndex;
import dev.gemwright.engine.rules.state.Progress;
import dev.gemwright.engine.rules.state.State;

/** Lands hits on cells: on the overlay, the block and the top layer of each. */
public final class Hits {
    /** The specials that hits have cleared. */
    final SpecialQueue setOff;

    /** The cells of the specials that the player fires in this round, which must not be set off a second time. */
    final CellSet armed;

    public final IntricateHits intricate;

    private final Grid grid;
    private final Bands bands;
    private final Progress progress;
    private final GoalIndex goals;
    private final PieceTypes types;
    private final Scorekeeper scorekeeper;
    private final RulesListener listener;
    private final CellSet matched;
    private int cleared;

    /** Whether this round's hits go by {@link #intricate}. */
    private boolean isIntricate;

    public Hits(State state, Scorekeeper scorekeeper, RulesListener listener) {
        this.scorekeeper = scorekeeper;
        this.listener = listener;
        grid = state.grid;
        bands = grid.geometry.bands;
        progress = state.progress;
        goals = state.goals;
        types = state.types;
        setOff = new SpecialQueue(grid.geometry.size);
        armed = new CellSet(grid.geometry);
        matched = new CellSet(grid.geometry);
        intricate = new IntricateHits(state, this, listener);
    }

    public void beginRound() {
        isIntricate = types.hasIntricate || grid.topology.hasWalls;
        if (isIntricate) {
            intricate.beginRound();
        }
    }

    /** One hit, of any type but adjacent, on each of these cells. */
    public void strike(CellSet area, HitType type) {
        if (isIntricate) {
            intricate.strike(area, type);
        }
        for (int band = 0; band < bands.count && !isIntricate; band++) {
            long bare = ~grid.covered.mask(band);
            for (long mask = area.mask(band); mask != 0; mask &= mask - 1) {
                int cell = bands.first(band, mask);
                long bit = Long.lowestOneBit(mask);
                if ((bare & bit) == 0 || !clearIfPlain(cell, band, bit, type)) {
                    hit(cell, type, true);
                }
            }
        }
        finish();
    }

    /** One match hit on each cell of these groups, and one adjacent hit on each other cell next to one. */
    public void strike(Groups groups, boolean reachesBlocks) {
        matched.clear();
        for (int i = 0; i < groups.cellCount(); i++) {
            matched.add(groups.cells[i]);
        }
        if (isIntricate) {
            intricate.strike(matched, reachesBlocks);
        }
        for (int band = 0; band < bands.count && !isIntricate; band++) {
            long inGroups = matched.mask(band);
            long covered = grid.covered.mask(band);
            long obstacles = grid.obstacles.mask(band) | covered;
            long splashed = obstacles == 0 ? 0 : matched.around(band) & obstacles;
            long bare = reachesBlocks ? inGroups & ~covered : 0;
            for (long mask = inGroups | splashed; mask != 0; mask &= mask - 1) {
                int cell = bands.first(band, mask);
                long bit = Long.lowestOneBit(mask);
                if ((bare & bit) == 0 || !clearIfPlain(cell, band, bit, HitType.MATCH)) {
                    boolean inGroup = (inGroups & bit) != 0;
                    hit(cell, inGroup ? HitType.MATCH : HitType.ADJACENT, reachesBlocks || !inGroup);
                }
            }
        }
        finish();
    }

    /** Whether a hit with this bit would damage the cell's block. */
    boolean wouldDamageBlock(int cell, int bit) {
        return (Blocks.hurtBy(grid.blocks[grid.anchor(cell)]) & bit) != 0
                && !Covers.has(grid.overlays[cell], Covers.ABSORBS);
    }

    /** Clears the cell's block whatever its hp or overlay, and sets off its special. {@link #finish} must follow. */
    void destroy(int cell, HitType cause) {
        if (types.of(grid.blocks[cell]).special != null && !armed.has(cell)) {
            setOff.add(grid, cell);
        }
        clear(cell, cause);
    }

    /** As {@link #destroy}, for a special whose firing the caller sees to. */
    void clear(int cell, HitType cause) {
        long block = grid.blocks[cell];
        listener.clearing(cell, cause);
        count(cell, goals.ofBlock(block));
        if (isIntricate) {
            intricate.clearing(cell, cause);
            grid.removeWhole(cell);
            intricate.cleared(cell, block, cause);
        } else {
            grid.remove(cell);
        }
        cleared++;
    }

    /** Counts one towards each of these goals, for what happened in a cell. */
    void count(int cell, long counted) {
        if ((counted & progress.openGoals) != 0) {
            progress.advance(counted);
            listener.progressed(cell);
        }
    }

    /** Ends the hits that land at once, and scores their clears. */
    public void finish() {
        if (isIntricate) {
            intricate.finish();
        }
        listener.beatEnded();
        int count = cleared;
        cleared = 0;
        if (count > 0) {
            scorekeeper.cleared(count);
        }
    }

    /** What {@link #hit} does to most cells: those with no overlay or layer, whose block it simply clears. */
    private boolean clearIfPlain(int cell, int band, long bit, HitType type) {
        long block = grid.blocks[cell];
        if (!Blocks.clearsAtOneHit(block)) {
            return false;
        }
        listener.clearing(cell, type);
        if (progress.openGoals != 0) {
            count(cell, goals.ofBlock(block));
        }
        grid.removeOrdinary(cell, band, bit);
        cleared++;
        return true;
    }

    private void hit(int cell, HitType type, boolean reachesBlock) {
        int bit = HitFilters.bit(type);
        // Asked first, because an overlay also shields from the hit that breaks it.
        boolean damagesBlock = reachesBlock && wouldDamageBlock(cell, bit);
        if (Covers.has(grid.overlays[cell], bit)) {
            damageOverlay(cell);
        }
        if (Covers.has(grid.layers.top(cell), bit)) {
            damageLayer(cell);
        }
        if (damagesBlock) {
            damageBlock(cell, type);
        }
    }

    void damageBlock(int cell, HitType cause) {
        if (Blocks.hp(grid.blocks[cell]) == 1) {
            destroy(cell, cause);
        } else {
            grid.change(cell, Blocks.cracked(grid.blocks[cell]));
            listener.blockCracked(cell);
        }
    }

    void damageOverlay(int cell) {
        long overlay = grid.overlays[cell];

        progress.damagedKinds.set(types.of(overlay).kind);
        grid.setOverlay(cell, Covers.damaged(overlay));
        listener.overlayDamaged(cell, overlay);
        if (Covers.hp(overlay) == 1) {
            count(cell, goals.ofType(overlay));
        }
    }

    void damageLayer(int cell) {
        long layer = grid.layers.top(cell);
        grid.popLayer(cell);
        if (Covers.hp(layer) > 1) {
            grid.pushLayer(cell, Covers.damaged(layer));
        }
        listener.layerDamaged(cell, layer);
        scorekeeper.layerDamaged(cell);
        if (Covers.hp(layer) == 1) {
            count(cell, goals.ofType(layer));
        }
    }
}
