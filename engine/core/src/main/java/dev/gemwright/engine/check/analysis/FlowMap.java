package dev.gemwright.engine.check.analysis;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.eval.FlowGraph;
import dev.gemwright.engine.rules.grid.Geometry;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How each cell of a level gets refilled. It is optimistic: no new block gets to a cell that it calls {@link
 * Refilling#NEVER}.
 */
public final class FlowMap {
    private final FlowGraph flowGraph;
    private final boolean spawns;
    private final RefillReach now;
    private final RefillReach cleared;

    private FlowMap(Level level) {
        flowGraph = new FlowGraph(level.config(), level.cells());
        spawns = level.config().refill() == Refill.TOP;
        List<PlacedCell> walled =
                level.cells().stream().map(FlowMap::withWallsUnbroken).toList();
        now = new RefillReach(new FlowGraph(level.config(), walled), level.config(), FlowGraph.Hold.BREAKABLE);
        cleared = new RefillReach(flowGraph, level.config(), FlowGraph.Hold.LASTING);
    }

    /**
     * Traces a level, which need not be one that can be dealt.
     *
     * @throws BoardException if the level is out of range, or two belts feed one cell
     */
    public static FlowMap of(Level level) {
        return new FlowMap(level);
    }

    /** Whether the level makes new blocks at all. */
    public boolean spawns() {
        return spawns;
    }

    /** Whether a place is refilled; one off the board is closed. */
    public Refilling at(XY at) {
        int cell = flowGraph.geometry().cell(at);
        if (cell == Geometry.NOWHERE || !flowGraph.holdsBlock(cell) || !cleared.takes(cell)) {
            return Refilling.CLOSED;
        }
        if (now.has(cell)) {
            return Refilling.REFILLS;
        }
        return cleared.has(cell) ? Refilling.WAITS : Refilling.NEVER;
    }

    /** The cells that refill in this way, in row order. */
    public List<XY> cells(Refilling refilling) {
        return IntStream.range(0, flowGraph.geometry().size())
                .mapToObj(flowGraph.geometry()::place)
                .filter(at -> at(at) == refilling)
                .toList();
    }

    /** The ways that new blocks take from the start; in a level that makes none, the ways that its blocks fall. */
    public List<Feed> feeds() {
        return spawns ? now.feeds() : now.allRoutes();
    }

    /** The ways to the cells that wait, once all that can be broken is. */
    public List<Feed> laterFeeds() {
        return cleared.feeds().stream()
                .filter(feed -> at(feed.to()) == Refilling.WAITS)
                .toList();
    }

    private static PlacedCell withWallsUnbroken(PlacedCell cell) {
        return cell.toBuilder()
                .wallRight(cell.wallRight() == null ? null : Wall.LASTING)
                .wallBelow(cell.wallBelow() == null ? null : Wall.LASTING)
                .build();
    }
}
