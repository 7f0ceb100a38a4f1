package dev.gemwright.engine.rules.state;

import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Covers;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.PieceTypes;
import dev.gemwright.engine.rules.grid.Pieces;
import dev.gemwright.engine.rules.grid.Runs;
import dev.gemwright.engine.rules.grid.Topology;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that play depends on. Its public methods read and set pieces as model values, with no rules applied and no checks.
 *
 * <p>A state and its copies share a table of types, so they belong to one thread.
 */
public final class State {
    public final BoardConfig config;
    public final Geometry geometry;
    public final Progress progress;

    public final PieceTypes types;
    public final GoalIndex goals;
    public final Grid grid;

    /** An empty board with these cells, whose layers are ignored. */
    State(BoardConfig config, List<CellState> cells) {
        this.config = config;
        geometry = new Geometry(config.cols(), config.rows());
        progress = new Progress(config, new RuleCounters());
        types = new PieceTypes();
        goals = new GoalIndex(config.goals(), types);
        grid = new Grid(geometry, new Topology(geometry, withoutLayers(cells), config), types, config.merge());
    }

    private State(State other) {
        config = other.config;
        geometry = other.geometry;
        progress = new Progress(config, new RuleCounters(other.progress.counters));
        types = other.types;
        goals = other.goals;
        grid = new Grid(geometry, other.grid.topology, types, config.merge());
        copyFrom(other);
    }

    /** An independent copy. */
    public State copy() {
        return new State(this);
    }

    /** Becomes equal to a state that shares its origin with this one. */
    public void copyFrom(State other) {
        grid.copyFrom(other.grid);
        progress.copyFrom(other.progress);
    }

    /** Whether a copy has the same score and the same pieces in the same cells, whatever their ids. */
    public boolean looksLike(State copy) {
        for (int cell = 0; cell < geometry.size; cell++) {
            if (grid.block(cell) != copy.grid.block(cell)
                    || grid.overlays[cell] != copy.grid.overlays[cell]
                    || !layers(cell).equals(copy.layers(cell))) {
                return false;
            }
        }
        return progress.score == copy.progress.score;
    }

    /** Whether a block can rest in this cell. */
    public boolean holdsBlocks(int cell) {
        return grid.topology.solid.has(cell);
    }

    /** The cell's block, or null. A large one is in its top left cell alone. */
    public @Nullable Block block(int cell) {
        return grid.isEmpty(cell) || Blocks.isPart(grid.block(cell)) ? null : blockIn(cell);
    }

    /** Replaces the block that covers the cell. The other cells of a large one must be empty. */
    public void setBlock(int cell, @Nullable Block block) {
        long packed = block == null ? Blocks.NONE : types.pack(block.init());
        grid.removeWhole(cell);
        if (block != null) {
            grid.putWhole(cell, packed, block.id());
        }
    }

    /** The cell's overlay, or null. */
    public @Nullable OverlayEntry overlay(int cell) {
        return grid.overlays[cell] == Covers.NONE ? null : types.overlay(grid.overlays[cell]);
    }

    /** Replaces the cell's overlay. */
    public void setOverlay(int cell, @Nullable OverlayEntry overlay) {
        grid.setOverlay(cell, overlay == null ? Covers.NONE : types.pack(overlay));
    }

    /** The cell with its layers. */
    public CellState cell(int cell) {
        CellState bare = grid.cells.get(cell);
        return grid.layers.count(cell) == 0
                ? bare
                : bare.toBuilder().layers(layers(cell)).build();
    }

    /** The cell's layers, the top one last. */
    public List<CellLayer> layers(int cell) {
        List<CellLayer> layers = new ArrayList<>();
        for (int depth = 0; depth < grid.layers.count(cell); depth++) {
            layers.add(types.layer(grid.layers.at(cell, depth)));
        }
        return layers;
    }

    /** Replaces the cell's layers. */
    public void setLayers(int cell, List<CellLayer> layers) {
        while (grid.layers.count(cell) > 0) {
            grid.popLayer(cell);
        }
        for (CellLayer layer : layers) {
            grid.pushLayer(cell, types.pack(layer));
        }
    }

    /**
     * Replaces every cell, layers included. One that can no longer hold a block loses its pieces.
     *
     * @throws BoardException before any change, if two belts feed one cell
     */
    public void setCells(List<CellState> cells) {
        List<CellState> bare = withoutLayers(cells);
        if (!bare.equals(grid.cells)) {
            grid.reroute(bare);
        }
        for (int cell = 0; cell < geometry.size; cell++) {
            setLayers(cell, holdsBlocks(cell) ? cells.get(cell).layers() : List.of());
            if (!holdsBlocks(cell)) {
                grid.removeWhole(cell);
                grid.setOverlay(cell, Covers.NONE);
            }
        }
    }

    /** The block as it comes into this game: where specials are colourless, one is dealt no colour. */
    public BlockInit arriving(BlockInit block) {
        return config.colorlessSpecials() && block.special() != null && block.color() == null
                ? block.toBuilder().color(BlockInit.COLORLESS).build()
                : block;
    }

    /** Sets each goal that wants none of a kind left to the number on the board, and returns whether any changed. */
    public boolean recountGoals() {
        boolean changed = false;
        for (long goal = goals.noneLeft; goal != 0; goal &= goal - 1) {
            int index = Long.numberOfTrailingZeros(goal);
            long count = 0;
            for (int cell = 0; cell < geometry.size; cell++) {
                count += (goals.ofType(grid.block(cell)) >>> index & 1)
                        + (goals.ofType(grid.overlays[cell]) >>> index & 1);
                for (int depth = 0; depth < grid.layers.count(cell); depth++) {
                    count += goals.ofType(grid.layers.at(cell, depth)) >>> index & 1;
                }
            }
            changed |= count != progress.remaining(index);
            progress.setRemaining(index, count);
        }
        return changed;
    }

    /** The counters that are not 0, by name, with one for each piece that remembers damage. */
    public Map<String, Integer> counters() {
        Map<String, Integer> named = progress.counters.toMap();
        for (int cell = 0; cell < geometry.size && types.hasIntricate; cell++) {
            for (int plane = 0; plane < grid.planes(cell); plane++) {
                if (Pieces.wasDamaged(grid.piece(cell, plane))) {
                    named.put(damageMark(cell, plane), 1);
                }
            }
        }
        return named;
    }

    /** Replaces the {@link #counters}, once the pieces are in place. */
    public void setCounters(Map<String, Integer> counters) {
        Map<String, Integer> named = new HashMap<>(counters);
        for (int cell = 0; cell < geometry.size && types.hasIntricate; cell++) {
            for (int plane = 0; plane < grid.planes(cell); plane++) {
                if (types.of(grid.piece(cell, plane)).remembersDamage) {
                    grid.markDamaged(cell, plane, named.remove(damageMark(cell, plane)) != null);
                }
            }
        }
        progress.counters.setAll(named);
    }

    private String damageMark(int cell, int plane) {
        return "damagedAt:" + geometry.place(cell) + "," + plane;
    }

    /** The open goals that count an item under this cell. */
    public long itemGoals(int cell) {
        long counted = 0;
        for (int corner : grid.topology.items) {
            HiddenItem item = grid.cells.get(corner).item();
            if (item != null && geometry.isWithin(cell, corner, item.width(), item.height())) {
                counted |= goals.named(GoalType.UNCOVER_ITEMS, item.kind());
            }
        }
        return counted & progress.openGoals;
    }

    /** The overlay kinds that were damaged since the last turn tick, in alphabetical order. */
    public List<String> damagedOverlays() {
        List<String> kinds = new ArrayList<>();
        BitSet damaged = progress.damagedKinds;
        for (int kind = damaged.nextSetBit(0); kind >= 0; kind = damaged.nextSetBit(kind + 1)) {
            kinds.add(types.kind(kind));
        }
        Collections.sort(kinds);
        return kinds;
    }

    /** Replaces the {@link #damagedOverlays}. */
    public void setDamagedOverlays(List<String> kinds) {
        progress.damagedKinds.clear();
        for (String kind : kinds) {
            progress.damagedKinds.set(types.kindIndex(kind));
        }
    }

    /** Whether the cell has a blocker, an ingredient, an overlay or a layer that an open goal counts. */
    public boolean holdsGoalPiece(int cell) {
        long block = grid.block(grid.anchor(cell));
        long counted = (Blocks.isIngredient(block) ? goals.ofExit(block) : 0)
                | (Blocks.isBlocker(block) ? goals.ofBlock(block) : 0)
                | (grid.overlays[cell] == Covers.NONE ? 0 : goals.ofType(grid.overlays[cell]));
        for (int depth = 0; depth < grid.layers.count(cell); depth++) {
            counted |= goals.ofType(grid.layers.at(cell, depth)) | itemGoals(cell);
        }
        return (counted & progress.openGoals) != 0;
    }

    /** Whether the cell is in a run of three or more. */
    public boolean inRun(int cell) {
        return new Runs(geometry, grid.keys()).inRun(cell);
    }

    /** Exchanges the contents of two cells that can hold a block. */
    public void exchange(int a, int b) {
        Block first = block(a);
        Block second = block(b);
        setBlock(a, second);
        setBlock(b, first);
    }

    /** The block of a cell that has one. */
    public Block blockIn(int cell) {
        return Block.of(grid.id(cell), types.block(grid.block(cell)));
    }

    /** Puts a new block, with the next id, into an empty cell. */
    public void create(int cell, long block) {
        grid.put(cell, block, progress.nextId++);
    }

    private static List<CellState> withoutLayers(List<CellState> cells) {
        List<CellState> bare = new ArrayList<>();
        for (CellState cell : cells) {
            bare.add(
                    cell.layers().isEmpty()
                            ? cell
                            : cell.toBuilder().layers(List.of()).build());
        }
        return bare;
    }
}
