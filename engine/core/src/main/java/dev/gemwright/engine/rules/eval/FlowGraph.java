package dev.gemwright.engine.rules.eval;

import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Covers;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.HitFilters;
import dev.gemwright.engine.rules.grid.Topology;
import dev.gemwright.engine.rules.state.Setup;
import java.util.Arrays;
import java.util.List;

/** The ways that blocks can take through a level before its deal, and what stands in them. For analysis. */
public final class FlowGraph {
    /** How long something stays in the way. */
    public enum Hold {
        NONE,
        BREAKABLE,
        LASTING
    }

    private final Setup setup;
    private final Grid grid;
    private final Topology topology;

    public FlowGraph(Setup setup) {
        this.setup = setup;
        grid = setup.placed.grid;
        topology = grid.topology;
    }

    public Geometry geometry() {
        return grid.geometry;
    }

    public boolean holdsBlock(int cell) {
        return topology.solid.has(cell);
    }

    public boolean stopsFalls(int cell) {
        return topology.isHole(cell) && !topology.letsThrough(cell);
    }

    /** Where the cell's routes land, the first choice first. */
    public int[] landings(int cell) {
        return topology.routes[cell].clone();
    }

    /** The first cell that a route enters: its landing, or a conduit that leads straight there. */
    public int entry(int cell, int route) {
        return topology.routeEntries[cell][route];
    }

    public boolean isPortal(int cell, int route) {
        XY portal = topology.cells().get(cell).portal();
        return route == 0 && portal != null && geometry().cell(portal) == entry(cell, route);
    }

    public int[] spawners() {
        return topology.spawners.clone();
    }

    /** The cell that each of the {@link #spawners} fills. */
    public int[] spawnerLandings() {
        return topology.spawnerLandings.clone();
    }

    /** Each belt's cells, in the order of travel. */
    public List<int[]> belts() {
        return Arrays.stream(topology.belts).map(int[]::clone).toList();
    }

    /** What a placed block matches on, colour and tier in one; negative if it cannot match, or waits for its colour. */
    public int matchKey(int cell) {
        return grid.keys[cell];
    }

    /** Whether a static block stands here. */
    public Hold staticBlock(int cell) {
        long block = grid.isEmpty(cell) ? setup.uncolored[cell] : grid.blocks[cell];
        if (!Blocks.isStatic(block)) {
            return Hold.NONE;
        }
        boolean shielded = overlay(cell, Covers.ABSORBS) == Hold.LASTING;
        return !shielded && (Blocks.hurtBy(block) & HitFilters.ALL) != 0 ? Hold.BREAKABLE : Hold.LASTING;
    }

    /** Whether an overlay keeps the block here from leaving. */
    public Hold lock(int cell) {
        return overlay(cell, Covers.LOCKS_MOVE);
    }

    private Hold overlay(int cell, int flag) {
        long overlay = grid.overlays[cell];
        if (!Covers.has(overlay, flag)) {
            return Hold.NONE;
        }
        return Covers.has(overlay, HitFilters.ALL) ? Hold.BREAKABLE : Hold.LASTING;
    }
}
