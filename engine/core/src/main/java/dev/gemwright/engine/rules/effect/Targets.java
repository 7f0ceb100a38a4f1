package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.rules.grid.Band;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Covers;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.HitFilters;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.State;
import java.util.Arrays;

/** Chooses the cells of effects that depend on what is on the board. */
final class Targets {
    private static final int WANTED_BY_GOAL = 3;
    private static final int OBSTACLE = 2;
    private static final int ANY_BLOCK = 1;

    private final State state;
    private final Grid grid;
    private final Hits hits;
    private final RulesListener listener;
    private final int[] candidates;
    private final int[] colorCounts = new int[Limits.MAX_COLORS];

    Targets(State state, Hits hits, RulesListener listener) {
        this.listener = listener;
        this.state = state;
        this.hits = hits;
        grid = state.grid;
        candidates = new int[grid.geometry.size];
    }

    /** The colour, or if it is none the commonest among matchable blocks, the lowest on a tie. */
    int orCommonest(int color) {
        if (color != BlockInit.COLORLESS) {
            return color;
        }
        Arrays.fill(colorCounts, 0);
        for (Band band = grid.top; band.isOnBoard(); band = band.below) {
            for (int other = 0; other < colorCounts.length; other++) {
                colorCounts[other] += Long.bitCount(matchableOf(band, other));
            }
        }
        int commonest = 0;
        for (int other = 1; other < colorCounts.length; other++) {
            commonest = colorCounts[other] > colorCounts[commonest] ? other : commonest;
        }
        return commonest;
    }

    /** Adds every matchable block of a colour. */
    void addColor(CellSet area, int color) {
        for (Band band = grid.top; band.isOnBoard(); band = band.below) {
            area.setMask(band.index, area.mask(band.index) | matchableOf(band, color));
        }
    }

    private long matchableOf(Band band, int color) {
        long found = band.plain(color);
        for (long mask = band.detailed; mask != 0; mask &= mask - 1) {
            long block = grid.block(band.first(mask));
            found |= Blocks.isMatchable(block) && Blocks.color(block) == color ? Long.lowestOneBit(mask) : 0;
        }
        return found;
    }

    /** Narrows the area to this many random cells that hold a block, or to all those if there are fewer. */
    void keepRandomBlocks(CellSet area, int count) {
        for (Band band = grid.top; band.isOnBoard(); band = band.below) {
            area.setMask(band.index, area.mask(band.index) & band.filled);
        }
        int left = area.list(candidates);
        area.clear();
        if (count > 0 && count < left) {
            listener.pickingAtRandom();
        }
        for (int picked = 0; picked < count && left > 0; picked++) {
            area.add(state.progress.rng.take(candidates, left--));
        }
    }

    /** Draws a seeker's target, or returns {@link Geometry#NOWHERE} if it can damage nothing. */
    int seek() {
        int count = listSought();
        if (count > 1) {
            listener.pickingAtRandom();
        }
        return count == 0 ? Geometry.NOWHERE : candidates[state.progress.rng.pick(count)];
    }

    void addSought(CellSet area) {
        for (int i = listSought() - 1; i >= 0; i--) {
            area.add(candidates[i]);
        }
    }

    private int listSought() {
        int best = ANY_BLOCK;
        int count = 0;
        for (int cell = 0; cell < grid.geometry.size; cell++) {
            int appeal = appeal(cell);
            if (appeal > best) {
                best = appeal;
                count = 0;
            }
            if (appeal == best) {
                candidates[count++] = cell;
            }
        }
        return count;
    }

    private int appeal(int cell) {
        long block = grid.block(grid.anchor(cell));
        SpecialDef special = state.types.of(block).special;
        boolean hurtsBlock = hits.wouldDamageBlock(cell, HitFilters.BLAST);
        boolean hurtsOverlay = Covers.has(grid.overlays[cell], HitFilters.BLAST);
        boolean hurtsLayer = hits.intricate.wouldDamageLayer(cell, HitFilters.BLAST);
        long goals = (hurtsBlock ? state.goals.ofBlock(block) : 0)
                | (hurtsBlock && special != null ? state.goals.ofFiring(special.kind()) : 0)
                | (hurtsOverlay ? state.goals.ofType(grid.overlays[cell]) : 0)
                | (hurtsLayer ? state.goals.ofType(grid.layers.top(cell)) | state.itemGoals(cell) : 0)
                | (Covers.has(grid.overlays[cell], Covers.ABSORBS) ? 0 : state.goals.ofYield(block));
        if ((goals & state.progress.openGoals) != 0) {
            return WANTED_BY_GOAL;
        }
        if (hurtsOverlay || hurtsLayer || (hurtsBlock && Blocks.isBlocker(block))) {
            return OBSTACLE;
        }
        return hurtsBlock ? ANY_BLOCK : 0;
    }
}
