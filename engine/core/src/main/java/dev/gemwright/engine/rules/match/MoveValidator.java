package dev.gemwright.engine.rules.match;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import dev.gemwright.engine.model.Orientation;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.rules.grid.Band;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Covers;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.Groups;
import dev.gemwright.engine.rules.grid.Ring;
import dev.gemwright.engine.rules.state.State;

/** Says which swaps, taps and paths are valid. Playing and listing moves both ask it, so they cannot disagree. */
public final class MoveValidator {
    /** What a drawn path is, whatever its length. */
    public enum PathKind {
        UNSOUND,
        OPEN,
        LOOP
    }

    private final State state;
    private final Grid grid;
    private final BoardConfig config;
    private final MatchFinder finder;
    final boolean levelsAll;
    private final boolean swapFiresAny;
    private final Ring ring;
    private final CellSet onPath;
    private final int[] touching;

    public MoveValidator(State state, MatchFinder finder) {
        this.state = state;
        this.finder = finder;
        grid = state.grid;
        config = state.config;
        MergeRules merge = config.merge();
        levelsAll = merge != null && merge.style() == MergeStyle.LEVEL_ALL;
        swapFiresAny = config.swapFiresSpecials();
        ring = new Ring(grid);
        onPath = new CellSet(grid.geometry);
        touching = new int[config.tapCombinesSpecials() ? grid.geometry.size : 0];
    }

    /** Whether the two blocks may be swapped at all, match or no match. */
    public boolean canTrySwap(int a, int b) {
        return config.preset() == Preset.MATCH3
                && a != Geometry.NOWHERE
                && b != Geometry.NOWHERE
                && a != b
                && grid.isMovable(a)
                && grid.isMovable(b)
                && !(grid.geometry.adjacent(a, b, false) && grid.topology.isWalled(a, b))
                && (config.swapAnywhere() || grid.geometry.adjacent(a, b, false));
    }

    /** Whether a swap that can be tried is kept. */
    public boolean keepsSwap(int a, int b) {
        if (swapFires(a, b) || reactsToSwap(a) || reactsToSwap(b)) {
            return true;
        }
        ring.ofPair(a, b);
        return !bouncesBack(a, b) && finder.wouldMatch(ring);
    }

    /** Whether the block in this cell has a reaction to being swapped. */
    public boolean reactsToSwap(int cell) {
        return state.types.hasSwapReactions && state.types.of(grid.block(cell)).reactsTo(ReactionTrigger.SWAPPED);
    }

    /** Whether {@code levelAll} refuses this swap for its one colour, even if it would match. */
    private boolean bouncesBack(int a, int b) {
        return levelsAll
                && Blocks.color(grid.block(a)) == Blocks.color(grid.block(b))
                && !Blocks.isSpecial(grid.block(a))
                && !Blocks.isSpecial(grid.block(b));
    }

    /** Whether swapping these blocks fires a special with no need for a match. */
    public boolean swapFires(int a, int b) {
        boolean one = grid.hasSpecial(a);
        boolean other = grid.hasSpecial(b);
        return (one || other) && ((one && other) || swapFiresAny || swapsColorClear(a, b));
    }

    /** Whether one block is a colour clear, and the other has a colour for it. */
    public boolean swapsColorClear(int a, int b) {
        return clearsColorOf(grid.block(a), grid.block(b)) || clearsColorOf(grid.block(b), grid.block(a));
    }

    /** The specials of a band that a swap with a plain block fires. */
    long firedByPlainBlocks(Band band) {
        return swapFiresAny ? band.specials : band.colorClears;
    }

    /** The movable blocks of a band that react to being swapped. */
    long reactingToSwaps(Band band) {
        long found = 0;
        for (long mask = state.types.hasSwapReactions ? band.movable() : 0; mask != 0; mask &= mask - 1) {
            found |= reactsToSwap(band.first(mask)) ? Long.lowestOneBit(mask) : 0;
        }
        return found;
    }

    /** Whether the ring of a rotation or a shift may be turned at all. */
    public boolean canTryTurn(Ring turning) {
        return config.preset() == Preset.MATCH3 && turning.isMovable();
    }

    public boolean keepsTurn(Ring turning) {
        return config.operatorFreeMove() || finder.wouldMatch(turning);
    }

    public boolean tapFires(int cell) {
        return config.tapActivatesSpecials()
                && Blocks.isSpecial(grid.block(cell))
                && !Covers.has(grid.overlays[cell], Covers.LOCKS_MOVE | Covers.LOCKS_MATCH);
    }

    /** The special that combines with the one tapped in this cell, or {@link Geometry#NOWHERE}. */
    public int tapPartner(int tapped) {
        if (!config.tapCombinesSpecials()) {
            return Geometry.NOWHERE;
        }
        onPath.clear();
        onPath.add(tapped);
        touching[0] = tapped;
        int best = Geometry.NOWHERE;
        for (int next = 0, count = 1; next < count; next++) {
            for (int which = 0; which < 4; which++) {
                int cell = grid.geometry.neighbour(touching[next], which);
                if (cell != Geometry.NOWHERE && !onPath.has(cell) && tapFires(cell)) {
                    onPath.add(cell);
                    touching[count++] = cell;
                    best = best == Geometry.NOWHERE || strength(cell) > strength(best) ? cell : best;
                }
            }
        }
        return best;
    }

    private int strength(int cell) {
        return switch (state.types.specialOf(grid.block(cell)).kind()) {
            case COLOR_CLEAR -> 4;
            case BLAST -> 3;
            case ROW_CLEAR, COL_CLEAR -> 2;
            case SEEKER -> 1;
            case CUSTOM -> 0;
        };
    }

    /** Judges a path, whose cells may be {@link Geometry#NOWHERE}. */
    public PathKind judgePath(int[] path, int length) {
        if (config.preset() != Preset.CHAIN || length == 0) {
            return PathKind.UNSOUND;
        }
        boolean diagonals = config.chain().adjacency() == 8;
        onPath.clear();
        for (int i = 0; i < length; i++) {
            int cell = path[i];
            if (cell == Geometry.NOWHERE
                    || grid.keys()[cell] == Grid.NO_KEY
                    || grid.keys()[cell] != grid.keys()[path[0]]
                    || (i > 0 && !grid.geometry.adjacent(path[i - 1], cell, diagonals))) {
                return PathKind.UNSOUND;
            }
            if (onPath.has(cell)) {
                return i == length - 1 && cell != path[i - 2] ? PathKind.LOOP : PathKind.UNSOUND;
            }
            onPath.add(cell);
        }
        return PathKind.OPEN;
    }

    /** Whether a path of this kind, with a loop's last cell counted in its length, can be played. */
    public boolean isPlayable(PathKind kind, int length) {
        return kind != PathKind.UNSOUND
                && length - (kind == PathKind.LOOP ? 1 : 0) >= config.chain().minLength();
    }

    /** Replaces the groups with the one that a playable path clears. */
    public void groupOfPath(Groups groups, int[] path, int length, PathKind kind) {
        groups.clear();
        for (int i = 0; i < length; i++) {
            groups.claim(path[i]);
        }
        if (kind == PathKind.LOOP && config.chain().loopClearsColor()) {
            int color = Blocks.color(grid.block(path[0]));
            for (int cell = 0; cell < grid.geometry.size; cell++) {
                // Blocks of other tiers cannot go into one merge.
                boolean sameColor = grid.keys()[cell] != Grid.NO_KEY && Blocks.color(grid.block(cell)) == color;
                if (config.merge() == null ? sameColor : grid.keys()[cell] == grid.keys()[path[0]]) {
                    groups.claim(cell);
                }
            }
        }
        groups.close(MatchShape.GROUP, Orientation.NONE, path[length - 1]);
    }

    private boolean clearsColorOf(long block, long partner) {
        return Blocks.isSpecial(block)
                && Blocks.color(partner) != BlockInit.COLORLESS
                && state.types.specialOf(block).kind() == SpecialKind.COLOR_CLEAR;
    }
}
