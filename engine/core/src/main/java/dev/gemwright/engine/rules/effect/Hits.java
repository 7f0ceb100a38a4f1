package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.rules.grid.Band;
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

    /** Whether plain blocks clear a whole mask at a time. */
    private final boolean inBulk;

    private final Progress progress;
    private final GoalIndex goals;
    private final PieceTypes types;
    private final Scorekeeper scorekeeper;
    private final RulesListener listener;

    private int cleared;

    /** Whether this round's hits go by {@link #intricate}. */
    private boolean isIntricate;

    public Hits(State state, Scorekeeper scorekeeper, RulesListener listener) {
        this.scorekeeper = scorekeeper;
        this.listener = listener;
        grid = state.grid;
        inBulk = !listener.followsBlocks();
        progress = state.progress;
        goals = state.goals;
        types = state.types;
        setOff = new SpecialQueue(grid.geometry.size);
        armed = new CellSet(grid.geometry);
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
        } else {
            strike(area, type, false, true);
        }
        finish();
    }

    /** One match hit on each cell of these groups, and one adjacent hit on each other cell next to one. */
    public void strike(Groups groups, boolean reachesBlocks) {
        if (isIntricate) {
            intricate.strike(groups.all, reachesBlocks);
        } else {
            strike(groups.all, HitType.MATCH, true, reachesBlocks);
        }
        finish();
    }

    // In one piece on purpose: see "Inlining" in docs/performance.md.
    private void strike(CellSet area, HitType type, boolean splashes, boolean reachesBlocks) {
        assert type != HitType.ADJACENT : "it leaves a plain block as it is";
        for (Band band = grid.top; band.isOnBoard(); band = band.below) {
            long struck = area.mask(band.index);
            long sensitive = splashes ? (band.obstacles | band.hurtFromBeside) & ~struck : 0;
            long left = sensitive == 0 ? struck : struck | (area.around(band.index) & sensitive);
            if (inBulk && reachesBlocks) {
                long plain = struck & band.plain();
                for (long open = progress.openGoals & goals.ofPlainBlocks; open != 0; open &= open - 1) {
                    int color = goals.colorOf(Long.numberOfTrailingZeros(open));
                    progress.advance(
                            Long.lowestOneBit(open), Long.bitCount(color < 0 ? plain : plain & band.plain(color)));
                }
                cleared += Long.bitCount(plain);
                grid.removePlain(band, plain);
                left &= band.detailed | band.covered;
            }
            for (; left != 0; left &= left - 1) {
                boolean inArea = (struck & Long.lowestOneBit(left)) != 0;
                hit(band.first(left), inArea ? type : HitType.ADJACENT, reachesBlocks || !inArea);
            }
        }
    }

    /** Whether a hit with this bit would damage the cell's block. */
    boolean wouldDamageBlock(int cell, int bit) {
        return (Blocks.hurtBy(grid.block(grid.anchor(cell))) & bit) != 0
                && !Covers.has(grid.overlays[cell], Covers.ABSORBS);
    }

    /** Clears the cell's block whatever its hp or overlay, and sets off its special. {@link #finish} must follow. */
    void destroy(int cell, HitType cause) {
        if (types.of(grid.block(cell)).special != null && !armed.has(cell)) {
            setOff.add(grid, cell);
        }
        clear(cell, cause);
    }

    /** As {@link #destroy}, for a special whose firing the caller sees to. */
    void clear(int cell, HitType cause) {
        long block = grid.block(cell);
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
            listener.cleared(count);
            scorekeeper.cleared(count);
        }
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
        if (Blocks.hp(grid.block(cell)) == 1) {
            destroy(cell, cause);
        } else {
            grid.change(cell, Blocks.cracked(grid.block(cell)));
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
