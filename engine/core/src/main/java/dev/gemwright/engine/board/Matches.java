package dev.gemwright.engine.board;

import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Orientation;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Groups;
import dev.gemwright.engine.rules.grid.RunShape;
import dev.gemwright.engine.rules.grid.Runs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The board's own matching, for any grid. */
public final class Matches {
    private Matches() {}

    /** Every group of runs, in order of first cell. */
    public static List<MatchGroup> findMatchGroups(MatchScanGrid grid) {
        return findMatchGroups(grid, false);
    }

    /** Every group of runs and, with {@code squareMatch}, every 2x2 that shares no cell with a run or an earlier square. */
    public static List<MatchGroup> findMatchGroups(MatchScanGrid grid, boolean squareMatch) {
        Geometry geometry = geometryOf(grid);
        int[] keys = keysOf(grid, geometry);
        Groups groups = new Groups(geometry, keys);
        groups.findAll(squareMatch);
        Runs runs = new Runs(geometry, keys);
        List<MatchGroup> found = new ArrayList<>();
        for (int group = 0; group < groups.count(); group++) {
            int color = keys[groups.cell(group, 0)];
            List<XY> cells = groups.places(group);
            List<Run> lines = new ArrayList<>();
            for (Orientation orientation : List.of(Orientation.H, Orientation.V)) {
                boolean horizontal = orientation == Orientation.H;
                for (XY start : cells) {
                    int length = 1 + runs.after(geometry.cell(start), color, horizontal);
                    if (length >= 3 && runs.before(geometry.cell(start), color, horizontal) == 0) {
                        lines.add(run(start, length, orientation));
                    }
                }
            }
            found.add(new MatchGroup(color, cells, lines));
        }
        return List.copyOf(found);
    }

    /** The shape of a group that no swap made. */
    public static GroupShape classifyGroup(MatchGroup group) {
        return classifyGroup(group, null);
    }

    /** The shape of a group. The hint, such as a swapped cell, is the pivot if it is in the group and no crossing is. */
    public static GroupShape classifyGroup(MatchGroup group, @Nullable XY pivotHint) {
        WholeType.require("group.cells.length", group.cells().size(), 3, Integer.MAX_VALUE);
        GroupShape shape = group.square()
                ? new GroupShape(MatchShape.SQUARE, Orientation.NONE, Collections.min(group.cells()))
                : shapeOfRuns(group);
        return pivotHint != null
                        && shape.orientation() != Orientation.BOTH
                        && group.cells().contains(pivotHint)
                ? new GroupShape(shape.shape(), shape.orientation(), pivotHint)
                : shape;
    }

    /** The cells of one colour that are orthogonally connected to x,y, row by row; none if it cannot match. */
    public static List<XY> floodGroup(MatchScanGrid grid, int x, int y) {
        return floodGroup(grid, x, y, false);
    }

    /** As {@link #floodGroup(MatchScanGrid, int, int)}, and with {@code adj8} diagonally connected too. */
    public static List<XY> floodGroup(MatchScanGrid grid, int x, int y, boolean adj8) {
        Geometry geometry = geometryOf(grid);
        int[] keys = keysOf(grid, geometry);
        int seed = geometry.cell(x, y);
        if (seed == Geometry.NOWHERE || keys[seed] < 0) {
            return List.of();
        }
        Groups groups = new Groups(geometry, keys);
        groups.addFlood(seed, adj8);
        return groups.places(0);
    }

    private static GroupShape shapeOfRuns(MatchGroup group) {
        int cols = 1;
        for (Run run : group.runs()) {
            WholeType.require("group.runs.cells.length", run.cells().size(), 3, Integer.MAX_VALUE);
            cols = Math.max(cols, Collections.max(run.cells()).x() + 1);
        }
        RunShape outcomes = new RunShape(cols);
        Map<XY, Run> firstRunThrough = new HashMap<>();
        for (Run run : group.runs()) {
            XY start = Collections.min(run.cells());
            outcomes.addRun(start.y() * cols + start.x(), run.cells().size(), run.orientation() == Orientation.H);
            for (XY at : run.cells()) {
                Run other = firstRunThrough.putIfAbsent(at, run);
                if (other != null) {
                    outcomes.addCrossing(at.y() * cols + at.x(), endsAt(run, at), endsAt(other, at));
                }
            }
        }
        return new GroupShape(
                outcomes.shape(), outcomes.orientation(), new XY(outcomes.pivot() % cols, outcomes.pivot() / cols));
    }

    private static boolean endsAt(Run run, XY at) {
        return run.cells().get(0).equals(at)
                || run.cells().get(run.cells().size() - 1).equals(at);
    }

    private static Run run(XY start, int length, Orientation orientation) {
        List<XY> cells = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            cells.add(orientation == Orientation.H ? start.plus(i, 0) : start.plus(0, i));
        }
        return new Run(cells, orientation);
    }

    private static Geometry geometryOf(MatchScanGrid grid) {
        WholeType.require("grid.cols", grid.cols(), 0, Short.MAX_VALUE);
        WholeType.require("grid.rows", grid.rows(), 0, Short.MAX_VALUE);
        return new Geometry(grid.cols(), grid.rows());
    }

    private static int[] keysOf(MatchScanGrid grid, Geometry geometry) {
        int[] keys = new int[geometry.size()];
        for (int cell = 0; cell < keys.length; cell++) {
            XY at = geometry.place(cell);
            keys[cell] = grid.matchColorAt(at.x(), at.y());
        }
        return keys;
    }
}
