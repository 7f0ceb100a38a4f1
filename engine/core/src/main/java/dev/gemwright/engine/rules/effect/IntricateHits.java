package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Covers;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.HitFilters;
import dev.gemwright.engine.rules.grid.PieceType;
import dev.gemwright.engine.rules.grid.PieceTypes;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.State;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lands hits on a board that has reactions, bodies or walls, where it takes more than a look at each piece's filter. */
public final class IntricateHits {
    /** The cells whose block has cleared in this round. */
    public final CellSet cleared;

    /** How many cells have been hit in all. */
    public int landed;

    public @Nullable PieceWatcher watcher;

    private final Grid grid;
    private final PieceTypes types;
    private final Hits hits;
    private final Walls walls;
    private final CellSet reached;
    private final int[] cells;

    /** By cell, the colours of the matches in it or beside it. */
    private final int[] matchColors;

    private final CellSet hurtInRound;

    // Until the hits that land at once are over: the blocks of several colours that have lost one to them, and the
    // cells whose
    // layers take no more.
    private final CellSet struckOff;
    private final CellSet layersSafe;

    /** The colours behind the hit that is landing. */
    private int colors;

    IntricateHits(State state, Hits hits, RulesListener listener) {
        this.hits = hits;
        grid = state.grid;
        types = state.types;
        walls = new Walls(grid, listener);
        cleared = new CellSet(state.geometry);
        reached = new CellSet(state.geometry);
        hurtInRound = new CellSet(state.geometry);
        struckOff = new CellSet(state.geometry);
        layersSafe = new CellSet(state.geometry);
        cells = new int[state.geometry.size];
        matchColors = new int[cells.length];
    }

    void beginRound() {
        colors = 0;
        cleared.clear();
        hurtInRound.clear();
        finish();
    }

    void finish() {
        struckOff.clear();
        layersSafe.clear();
    }

    void strike(CellSet area, HitType type) {
        int count = area.list(cells);
        for (int i = 0; i < count; i++) {
            hit(cells[i], type, true);
        }
        walls.damage(area);
    }

    void strike(CellSet matched, boolean reachesBlocks) {
        reached.clear();
        for (int i = 0, count = matched.list(cells); i < count; i++) {
            int color = 1 << Blocks.color(grid.block(cells[i]));
            reach(cells[i], color);
            for (int which = 0; which < 4; which++) {
                int other = grid.geometry.neighbour(cells[i], which);
                if (other != Geometry.NOWHERE && !matched.has(other) && !grid.topology.isWalled(cells[i], other)) {
                    reach(other, color);
                }
            }
        }
        for (int i = 0, count = reached.list(cells); i < count; i++) {
            boolean inGroup = matched.has(cells[i]);
            colors = matchColors[cells[i]];
            hit(cells[i], inGroup ? HitType.MATCH : HitType.ADJACENT, reachesBlocks || !inGroup);
        }
        colors = 0;
        walls.damage(matched);
    }

    private void reach(int cell, int color) {
        matchColors[cell] = reached.has(cell) ? matchColors[cell] | color : color;
        reached.add(cell);
    }

    /** Takes one hp from the overlay, the block or the top layer, whatever it resists. {@link Hits#finish} must follow. */
    public void damage(int cell, int plane) {
        land(cell, plane, HitType.TOOL, true);
    }

    /** The cell's block is about to clear. */
    void clearing(int cell, HitType cause) {
        long block = grid.block(cell);
        PieceType type = types.of(block);
        if (watcher != null) {
            watcher.removing(cell, Grid.BLOCK, cause, colors);
        }
        cleared.add(cell);
        if (type.shieldsLayers()) {
            int x = grid.geometry.x(cell);
            int y = grid.geometry.y(cell);
            layersSafe.addBox(x, y, x + type.width() - 1L, y + type.height() - 1L);
        }
    }

    /** The block that was in this cell has cleared. */
    void cleared(int cell, long block, HitType cause) {
        long layer = grid.layers.top(cell);
        if ((Blocks.isNormal(block) || Blocks.isSpecial(block))
                && waitsForClear(layer)
                && Covers.has(layer, HitFilters.bit(cause))
                && !layersSafe.has(cell)) {
            land(cell, Grid.TOP_LAYER, cause, true);
        }
    }

    /** Whether a hit with this bit would damage the cell's top layer. */
    public boolean wouldDamageLayer(int cell, int bit) {
        long block = grid.block(grid.anchor(cell));
        boolean clears = !Blocks.isBlocker(block) && Blocks.hp(block) == 1 && hits.wouldDamageBlock(cell, bit);
        return Covers.has(grid.layers.top(cell), bit)
                && !types.of(block).shieldsLayers()
                && (clears || !waitsForClear(grid.layers.top(cell)));
    }

    private boolean waitsForClear(long layer) {
        CellLayer traits = types.of(layer).layer;
        return traits != null && traits.onlyWhenCleared();
    }

    private void hit(int cell, HitType type, boolean reachesBlock) {
        landed++;
        int bit = HitFilters.bit(type);
        int anchor = grid.anchor(cell);
        long layer = grid.layers.top(cell);
        // Asked first, because an overlay also shields from the hit that breaks it.
        boolean reaches = reachesBlock && !grid.isEmpty(cell) && !Covers.has(grid.overlays[cell], Covers.ABSORBS);
        if (grid.overlays[cell] != Covers.NONE) {
            land(cell, Grid.OVERLAY, type, Covers.has(grid.overlays[cell], bit));
        }
        if (layer != Covers.NONE
                && !waitsForClear(layer)
                && !layersSafe.has(cell)
                && !types.of(grid.block(anchor)).shieldsLayers()) {
            land(cell, Grid.TOP_LAYER, type, Covers.has(layer, bit));
        }
        if (reaches) {
            hitBlock(anchor, type);
        }
    }

    private void hitBlock(int cell, HitType type) {
        long block = grid.block(cell);
        BlockInit traits = types.traits(block);
        boolean hurts = (Blocks.hurtBy(block) & HitFilters.bit(type)) != 0;
        if ((traits.oncePerRound() && hurtInRound.has(cell)) || (struckOff.has(cell) && colors == 0)) {
            return;
        }
        if (!hurts || !Blocks.isBlocker(block) || traits.colors().isEmpty()) {
            land(cell, Grid.BLOCK, type, hurts);
            return;
        }
        int color = answeredColor(traits.colors());
        if (color >= 0 && traits.colors().size() > 1 && Blocks.hp(block) > 1) {
            struckOff.add(cell);
            grid.change(cell, types.withoutColor(block, color));
        }
        land(cell, Grid.BLOCK, type, color >= 0);
    }

    /** The first of these that a match behind the hit has, or -1; for a hit that no match made, the last. */
    private int answeredColor(List<Integer> wanted) {
        for (int i = 0; i < wanted.size(); i++) {
            if ((colors >> wanted.get(i) & 1) != 0) {
                return wanted.get(i);
            }
        }
        return colors == 0 ? wanted.get(wanted.size() - 1) : -1;
    }

    private void land(int cell, int plane, HitType type, boolean damages) {
        long piece = grid.piece(cell, plane);
        if (watcher != null) {
            watcher.hit(cell, plane, type, colors, damages);
        }
        if (!damages) {
            return;
        }
        grid.markDamaged(cell, plane, types.of(piece).remembersDamage);
        if (plane == Grid.BLOCK) {
            hurtInRound.add(cell);
            hits.damageBlock(cell, type);
            return;
        }
        if (watcher != null && Covers.hp(piece) == 1) {
            watcher.removing(cell, plane, type, colors);
        }
        if (plane == Grid.OVERLAY) {
            hits.damageOverlay(cell);
        } else {
            layersSafe.add(cell);
            hits.damageLayer(cell);
        }
    }
}
