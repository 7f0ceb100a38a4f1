package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellKind;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.XY;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** What the cells' kinds and markers imply, worked out once. It never changes, so a state's copies share it. */
public final class Topology {
    /** The cells that can hold a block. */
    public final CellSet solid;

    /** For each cell, where its routes land, the first choice first. */
    public final int[][] routes;

    /** For each route, the first cell that it enters: its landing, or a conduit that leads straight there. */
    public final int[][] routeEntries;

    /** For each cell, the cells that have a route to it. */
    public final int[][] feeders;

    /** The spawners in order, and the cell that each one fills. */
    public final int[] spawners;

    public final int[] spawnerLandings;
    public final int[] exits;

    /** Each belt's cells, in the order of travel. */
    public final int[][] belts;

    /** Whether every block falls straight down, so that no routes compete and none comes back to a cell. */
    public final boolean straight;

    public final boolean hasWalls;

    // The cells with a wall on that side.
    public final CellSet wallsRight;
    public final CellSet wallsBelow;

    /** The cells that were given a hidden item. */
    public final int[] items;

    public final boolean hasCannons;

    /** Where blocks fall straight: for each cell the next one down, and the next one up, that a block falls through. */
    public final int[] below;

    public final int[] above;

    /** Whether blocks fall straight, pass over no cell, and never fall into a spawner. Then all can fall together, row by row. */
    public final boolean fallsByRows;

    final CellSet spawnerCells;
    final CellSet exitCells;

    private final boolean[] holes;
    private final boolean[] through;
    private final Geometry geometry;
    private final BoardConfig config;
    private final List<CellState> cells;

    /** Takes the cells in order, without their layers. Refuses belts that feed one cell. */
    public Topology(Geometry geometry, List<CellState> cells, BoardConfig config) {
        this.geometry = geometry;
        this.config = config;
        this.cells = List.copyOf(cells);
        solid = new CellSet(geometry);
        holes = new boolean[geometry.size];
        through = new boolean[geometry.size];
        for (int cell = 0; cell < holes.length; cell++) {
            holes[cell] = cells.get(cell).kind() == CellKind.BLOCKED;
            through[cell] = cells.get(cell).kind() == CellKind.CONDUIT || (holes[cell] && config.fallThroughHoles());
        }
        wallsRight = setOf(cell -> cells.get(cell).wallRight() != null);
        wallsBelow = setOf(cell -> cells.get(cell).wallBelow() != null);
        hasWalls = !wallsRight.isEmpty() || !wallsBelow.isEmpty();
        items = where(cell -> cells.get(cell).item() != null);
        routes = new int[geometry.size][];
        routeEntries = new int[geometry.size][];
        boolean plain = true;
        for (int cell = 0; cell < geometry.size; cell++) {
            CellState state = cells.get(cell);
            solid.set(cell, state.kind().holdsBlock());
            plain &= state.portal() == null && state.flow().equals(CellState.DEFAULT_FLOW);
            findRoutes(cell);
        }
        straight = plain;
        feeders = invert(routes);
        boolean marked = cells.stream().anyMatch(cell -> cell.spawner() && cell.kind() != CellKind.BLOCKED);
        // A top-row hole that lets blocks through would feed the same cell as a cannon below it, and take its place.
        spawners = where(cell -> spawns(cell, marked)
                && landing(cell, Dir.DOWN) != Geometry.NOWHERE
                && !(holes[cell] && spawns(landing(cell, Dir.DOWN), marked)));
        spawnerLandings =
                Arrays.stream(spawners).map(cell -> landing(cell, Dir.DOWN)).toArray();
        hasCannons = cells.stream().anyMatch(cell -> cell.cannon() != null);
        below = firstOfEach(routes);
        above = firstOfEach(feeders);
        fallsByRows = straight
                && where(this::letsThrough).length == 0
                && Arrays.stream(spawners).allMatch(cell -> feeders[cell].length == 0);
        spawnerCells = new CellSet(geometry);
        Arrays.stream(spawners).forEach(spawnerCells::add);
        exits = where(cell -> cells.get(cell).exit() && solid.has(cell));
        exitCells = new CellSet(geometry);
        Arrays.stream(exits).forEach(exitCells::add);
        belts = BeltPaths.trace(geometry, cells);
    }

    Topology with(List<CellState> changed) {
        return new Topology(geometry, changed, config);
    }

    /** The cells as they were when it was made. */
    public List<CellState> cells() {
        return cells;
    }

    public boolean isHole(int cell) {
        return holes[cell];
    }

    public boolean isExit(int cell) {
        return cells.get(cell).exit();
    }

    /** Whether a wall parts two neighbours. Diagonal ones are parted if both ways round the corner are. */
    public boolean isWalled(int from, int to) {
        if (!hasWalls || !geometry.adjacent(from, to, true)) {
            return false;
        }
        int dx = geometry.x(to) - geometry.x(from);
        if (dx == 0 || to == from + dx) {
            return (dx == 0 ? wallsBelow : wallsRight).has(Math.min(from, to));
        }
        return (isWalled(from, from + dx) || isWalled(from + dx, to))
                && (isWalled(from, to - dx) || isWalled(to - dx, to));
    }

    /** Whether blocks pass through the cell without resting there. */
    public boolean letsThrough(int cell) {
        return through[cell];
    }

    private boolean spawns(int cell, boolean anyMarked) {
        if (!holes[cell] && (cells.get(cell).spawner() || cells.get(cell).cannon() != null)) {
            return true;
        }
        return switch (config.spawners()) {
            case MARKED -> !anyMarked && cell < geometry.cols;
            case TOP_ROW -> cell < geometry.cols;
            case COLUMN_TOPS ->
                !holes[cell]
                        && IntStream.iterate(cell - geometry.cols, up -> up >= 0, up -> up - geometry.cols)
                                .allMatch(up -> holes[up]);
        };
    }

    private void findRoutes(int cell) {
        CellState state = cells.get(cell);
        int[] entries = new int[state.flow().size() + 1];
        int[] landings = new int[entries.length];
        int count = 0;
        XY portal = state.portal();
        for (int i = portal == null ? 0 : -1;
                i < state.flow().size() && state.kind().holdsBlock();
                i++) {
            Dir dir = i < 0 ? Dir.DOWN : state.flow().get(i);
            entries[count] = i < 0 && portal != null ? geometry.cell(portal) : step(cell, dir);
            landings[count] = landing(entries[count], dir);
            if (landings[count] != Geometry.NOWHERE) {
                count++;
            }
        }
        routes[cell] = Arrays.copyOf(landings, count);
        routeEntries[cell] = Arrays.copyOf(entries, count);
    }

    /** Where a block that enters a cell in this direction can first rest, past any conduits. */
    private int landing(int entry, Dir dir) {
        int cell = entry;
        while (cell != Geometry.NOWHERE && letsThrough(cell)) {
            cell = step(cell, dir);
        }
        return cell == Geometry.NOWHERE || isHole(cell) ? Geometry.NOWHERE : cell;
    }

    private int step(int cell, Dir dir) {
        int to = geometry.step(cell, dir);
        return to == Geometry.NOWHERE || isWalled(cell, to) ? Geometry.NOWHERE : to;
    }

    private CellSet setOf(IntPredicate test) {
        CellSet set = new CellSet(geometry);
        Arrays.stream(where(test)).forEach(set::add);
        return set;
    }

    private int[] where(IntPredicate test) {
        return IntStream.range(0, geometry.size).filter(test).toArray();
    }

    private static int[] firstOfEach(int[][] lists) {
        return Arrays.stream(lists)
                .mapToInt(list -> list.length == 0 ? Geometry.NOWHERE : list[0])
                .toArray();
    }

    private static int[][] invert(int[][] routes) {
        int[][] feeders = new int[routes.length][0];
        for (int from = 0; from < routes.length; from++) {
            for (int to : routes[from]) {
                feeders[to] = Arrays.copyOf(feeders[to], feeders[to].length + 1);
                feeders[to][feeders[to].length - 1] = from;
            }
        }
        return feeders;
    }
}
