package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.OverlayEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fittings, block, overlay and layers of every cell. */
public final class Grid extends BlockGrid {

    // The first three planes of a cell.
    public static final int OVERLAY = 0;
    public static final int BLOCK = 1;
    public static final int TOP_LAYER = 2;

    public Topology topology;

    /** Each cell without its layers. The list never changes, so a state's copies share it. */
    public List<CellState> cells;

    /** Read them freely, but change them only through this class, which keeps the masks true. */
    public final LayerStacks layers;

    public Grid(Geometry geometry, Topology topology, PieceTypes types, @Nullable MergeRules merge) {
        super(geometry, types, MatchKeys.under(merge));
        this.topology = topology;
        cells = topology.cells();
        layers = new LayerStacks(geometry.size);
        indexFittings();
    }

    /** Whether the cell has an overlay or a layer. */
    public boolean isCovered(int cell) {
        return overlays[cell] != Covers.NONE || layers.count(cell) > 0;
    }

    /** Whether the cell's overlay locks moves. */
    public boolean isLocked(int cell) {
        return Covers.has(overlays[cell], Covers.LOCKS_MOVE);
    }

    /** Changes a cell's fittings in a way that no block's route depends on, such as a cannon's queue. */
    public void refit(int cell, CellState changed) {
        cells = new ArrayList<>(cells);
        cells.set(cell, changed);
    }

    /** Changes the cells, and works out the routes again. */
    public void reroute(List<CellState> changed) {
        topology = topology.with(changed);
        indexFittings();
        cells = topology.cells();
        version++;
    }

    /** The cell of the large block that covers this one, which is its top left; or else this very cell. */
    public int anchor(int cell) {
        long block = block(cell);
        return Blocks.isPart(block) ? cell - Pieces.counter(block) : cell;
    }

    /** As {@link #put}, for a block of any size, all of whose cells are empty. */
    public void putWhole(int cell, long block, int id) {
        put(cell, block, id);
        PieceType type = types.of(block);
        for (int i = 1; i < type.width() * type.height(); i++) {
            int back = i / type.width() * geometry.cols + i % type.width();
            put(cell + back, types.part(back), 0);
        }
    }

    /** Takes away the block that covers this cell, from all its cells. */
    public void removeWhole(int cell) {
        int anchor = anchor(cell);
        PieceType type = types.of(block(anchor));
        for (int i = 0; i < type.width() * type.height(); i++) {
            remove(anchor + i / type.width() * geometry.cols + i % type.width());
        }
    }

    /** How many places for a piece the cell has: its overlay, its block, and then its layers from the top down. */
    public int planes(int cell) {
        return 2 + layers.count(cell);
    }

    /** The piece in one of the cell's {@link #planes}, or 0. */
    public long piece(int cell, int plane) {
        return plane == OVERLAY
                ? overlays[cell]
                : plane == BLOCK ? block(cell) : layers.at(cell, layers.count(cell) + 1 - plane);
    }

    public void markDamaged(int cell, int plane, boolean damaged) {
        long marked = Pieces.withDamaged(piece(cell, plane), damaged);
        if (plane == OVERLAY) {
            overlays[cell] = marked;
        } else if (plane == BLOCK) {
            mark(cell, marked);
        } else {
            layers.set(cell, layers.count(cell) + 1 - plane, marked);
        }
    }

    public void setOverlay(int cell, long overlay) {
        long block = block(cell);
        int id = id(cell);
        remove(cell);
        overlays[cell] = overlay;
        Band band = bandOf(cell);
        OverlayEntry traits = overlay == Covers.NONE ? null : types.of(overlay).overlay;
        band.locked = with(band.locked, cell, isLocked(cell));
        band.held = with(band.held, cell, isLocked(cell) || (traits != null && traits.locksSwap()));
        band.matchAffected = with(band.matchAffected, cell, Covers.has(overlay, Covers.LOCKS_MATCH | Covers.ABSORBS));
        indexCovers(cell);
        if (block != Blocks.NONE) {
            put(cell, block, id);
        }
    }

    public void pushLayer(int cell, long layer) {
        layers.push(cell, layer);
        indexCovers(cell);
    }

    public void pushLayerUnder(int cell, long layer) {
        pushLayer(cell, layer);
        for (int depth = layers.count(cell) - 1; depth > 0; depth--) {
            layers.set(cell, depth, layers.at(cell, depth - 1));
        }
        layers.set(cell, 0, layer);
        indexCovers(cell);
    }

    public void popLayer(int cell) {
        layers.pop(cell);
        indexCovers(cell);
    }

    public void copyFrom(Grid other) {
        if (topology != other.topology) {
            topology = other.topology;
            indexFittings();
        }
        cells = other.cells;
        layers.copyFrom(other.layers);
        copyPieces(other);
    }

    private void indexFittings() {
        for (Band band = top; band.isOnBoard(); band = band.below) {
            band.takeFittings(topology);
        }
    }

    private void indexCovers(int cell) {
        Band band = bandOf(cell);
        band.covered = with(band.covered, cell, isCovered(cell));
        band.hurtFromBeside =
                with(band.hurtFromBeside, cell, Covers.has(overlays[cell] | layers.top(cell), HitFilters.ADJACENT));
    }

    private long with(long mask, int cell, boolean member) {
        return member ? mask | bands.bit(cell) : mask & ~bands.bit(cell);
    }
}
