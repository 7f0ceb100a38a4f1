package dev.gemwright.engine.rules.eval;

import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.Wall;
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
import java.util.Objects;
import java.util.stream.Stream;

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

    /**
     * Walls that can be broken are left out.
     *
     * @throws BoardException if the level is out of range, or two belts feed one cell
     */
    public FlowGraph(BoardConfig config, List<PlacedCell> cells) {
        setup = new Setup(
                config, cells.stream().map(FlowGraph::withLastingWalls).toList());
        Stream.concat(
                        config.spawnTable().stream().map(SpawnEntry::block).filter(Objects::nonNull),
                        config.drops().stream().flatMap(rule -> rule.blocks().stream()))
                .forEach(setup.placed.types::pack);
        grid = setup.placed.grid;
        topology = grid.topology;
    }

    public Geometry geometry() {
        return grid.geometry;
    }

    /** Whether the cell is one of a large block's other cells. */
    public boolean isCovered(int cell) {
        return Blocks.isPart(grid.block(cell));
    }

    /** Whether a wall that nothing breaks parts two neighbours. */
    public boolean isWalled(int from, int to) {
        return topology.isWalled(from, to);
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
        return grid.keys()[cell];
    }

    /** Whether a static block stands here. */
    public Hold staticBlock(int cell) {
        long block = grid.isEmpty(cell) ? setup.uncolored[cell] : grid.block(grid.anchor(cell));
        if (!Blocks.isStatic(block)) {
            return Hold.NONE;
        }
        boolean shielded = overlay(cell, Covers.ABSORBS) == Hold.LASTING
                && !setup.placed.types.traits(block).isLarge();
        return (!shielded && Blocks.hurtBy(block) != 0) || mayGoByReaction(block) ? Hold.BREAKABLE : Hold.LASTING;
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
        return Covers.has(overlay, HitFilters.ALL) || mayGoByReaction(overlay) ? Hold.BREAKABLE : Hold.LASTING;
    }

    private boolean mayGoByReaction(long packed) {
        PieceDef piece = setup.placed.types.of(packed).piece;
        return piece.reactions().stream().anyMatch(Reaction::endsItsPiece)
                || setup.placed.types.reactions.stream().anyMatch(reaction -> reaction.data.damagesAllOf(piece));
    }

    private static PlacedCell withLastingWalls(PlacedCell cell) {
        return cell.wallRight() == null && cell.wallBelow() == null
                ? cell
                : cell.toBuilder()
                        .wallRight(Wall.LASTING.equals(cell.wallRight()) ? Wall.LASTING : null)
                        .wallBelow(Wall.LASTING.equals(cell.wallBelow()) ? Wall.LASTING : null)
                        .build();
    }
}
