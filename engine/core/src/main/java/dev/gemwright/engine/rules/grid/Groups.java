package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Orientation;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A reusable list of matched groups, which it builds from keys alone. A cell is in one group at most. */
public final class Groups {
    private static final MatchShape[] SHAPES = MatchShape.values();
    private static final Orientation[] ORIENTATIONS = Orientation.values();

    private final Geometry geometry;
    private final int[] keys;
    private final Runs runs;
    private final RunShape runShape;

    /** The cells of all groups, one group after the other. */
    public final int[] cells;

    /** The same cells, and those of the {@link #unlisted} runs. */
    public final CellSet all;

    private final int[] starts;
    private final int[] pivots;

    // As ordinals, because storing a reference costs a collector's barrier.
    private final int[] shapes;
    private final int[] orientations;

    /** For each cell of a listed group, that group. */
    private final int[] owners;

    private int count;
    private int cellCount;
    private int unlisted;

    /** Reads these keys, which may change between calls. */
    public Groups(Geometry geometry, int[] keys) {
        this.geometry = geometry;
        this.keys = keys;
        runs = new Runs(geometry, keys);
        runShape = new RunShape(geometry.cols);
        cells = new int[geometry.size];
        all = new CellSet(geometry);
        owners = new int[geometry.size];
        starts = new int[geometry.size + 1];
        pivots = new int[geometry.size];
        shapes = new int[geometry.size];
        orientations = new int[geometry.size];
    }

    /** The number of groups. */
    public int count() {
        return count;
    }

    /** The runs of three that are in {@link #all}, but not in the list. */
    public int unlisted() {
        return unlisted;
    }

    public boolean isEmpty() {
        return count + unlisted == 0;
    }

    /** The number of cells in a group. */
    public int size(int group) {
        return starts[group + 1] - starts[group];
    }

    /** One of a group's cells, which come in no particular order. */
    public int cell(int group, int index) {
        return cells[starts[group] + index];
    }

    /** A group's shape. */
    public MatchShape shape(int group) {
        return SHAPES[shapes[group]];
    }

    /** A group's places, in order. */
    public List<XY> places(int group) {
        List<XY> places = new ArrayList<>();
        for (int i = 0; i < size(group); i++) {
            places.add(geometry.place(cell(group, i)));
        }
        Collections.sort(places);
        return List.copyOf(places);
    }

    public Orientation orientation(int group) {
        return ORIENTATIONS[orientations[group]];
    }

    public int pivot(int group) {
        return pivots[group];
    }

    /** The group that holds this cell, or -1. No run may be {@link #unlisted}. */
    public int groupOf(int cell) {
        return all.has(cell) ? owners[cell] : -1;
    }

    /** The number of cells in all groups. */
    public int cellCount() {
        return cellCount;
    }

    /** One of the cells of all groups. */
    public int cellOfAll(int index) {
        return cells[index];
    }

    public void clear() {
        all.clear();
        unlisted = 0;
        cellCount = 0;
        count = 0;
    }

    /** Replaces the list with every match on the board, in order of first cell. */
    public void findAll(boolean squares) {
        clear();
        for (int cell = 0; cell < geometry.size; cell++) {
            visit(cell, squares);
        }
    }

    /** Adds the runs through this cell, or the square that starts at it. Squares need their cells visited in order. */
    public void visit(int cell, boolean squares) {
        int key = keys[cell];
        if (key < 0 || all.has(cell)) {
            return;
        }
        int left = runs.before(cell, key, true);
        int across = left + 1 + runs.after(cell, key, true);
        int up = runs.before(cell, key, false);
        int down = up + 1 + runs.after(cell, key, false);
        if (across >= 3 || down >= 3) {
            boolean horizontal = across >= 3;
            if ((horizontal && down >= 3)
                    || !addIfLone(cell, horizontal ? left : up, horizontal ? across : down, horizontal)) {
                addRuns(cell);
            }
        } else if (squares && runs.isCorner(cell, key, 1, 1)) {
            addSquare(cell);
        }
    }

    /** Adds the run that starts at this cell, and that no other run crosses. */
    public void addLoneRun(int start, boolean horizontal, int length) {
        int step = horizontal ? 1 : geometry.cols;
        add(start);
        add(start + step);
        add(start + 2 * step);
        for (int cell = start + 3 * step; cell != start + length * step; cell += step) {
            add(cell);
        }
        close(RunShape.ofLength(length), horizontal ? Orientation.H : Orientation.V, start + length / 2 * step);
    }

    /** Adds some cells of a band to {@link #all} alone. This many runs of three start among them. */
    public void addUnlisted(int band, long cells, int runs) {
        all.setMask(band, all.mask(band) | cells);
        unlisted += runs;
    }

    /** Adds the cells of one key that are connected to this one, which has a key and no group yet. */
    public void addFlood(int seed, boolean diagonals) {
        claim(seed);
        for (int next = starts[count]; next < cellCount; next++) {
            for (int which = 0; which < (diagonals ? 8 : 4); which++) {
                int neighbour = geometry.neighbour(cells[next], which);
                if (neighbour != Geometry.NOWHERE && keys[neighbour] == keys[seed]) {
                    claim(neighbour);
                }
            }
        }
        close(MatchShape.GROUP, Orientation.NONE, seed);
    }

    /** Puts a cell into the group that is being built, unless it has a group. */
    public void claim(int cell) {
        if (!all.has(cell)) {
            add(cell);
        }
    }

    private void add(int cell) {
        all.add(cell);
        owners[cell] = count;
        cells[cellCount++] = cell;
    }

    /** Ends the group that is being built. */
    public void close(MatchShape shape, Orientation orientation, int pivot) {
        shapes[count] = shape.ordinal();
        orientations[count] = orientation.ordinal();
        pivots[count] = pivot;
        starts[++count] = cellCount;
    }

    /** Makes a swapped cell the pivot of its group, unless a crossing is. */
    public void preferPivot(int cell) {
        for (int group = 0; group < count; group++) {
            for (int i = starts[group]; i < starts[group + 1] && orientation(group) != Orientation.BOTH; i++) {
                pivots[group] = cells[i] == cell ? cell : pivots[group];
            }
        }
    }

    /** Drops the groups that hold none of these cells. */
    public void retainTouching(CellSet wanted) {
        int before = count;
        int from = 0;
        count = 0;
        cellCount = 0;
        for (int group = 0; group < before; group++) {
            int to = starts[group + 1];
            boolean touches = false;
            for (int i = from; i < to; i++) {
                touches |= wanted.has(cells[i]);
                all.remove(cells[i]);
            }
            if (touches) {
                for (int i = from; i < to; i++) {
                    claim(cells[i]);
                }
                close(shape(group), orientation(group), pivots[group]);
            }
            from = to;
        }
    }

    /** What {@link #addRuns} does for the seed's one run, if no other crosses it. Returns whether none does. */
    private boolean addIfLone(int seed, int before, int length, boolean horizontal) {
        int step = horizontal ? 1 : geometry.cols;
        int start = seed - before * step;
        int end = start + length * step;
        for (int cell = start; cell != end; cell += step) {
            if (cell != seed
                    && runs.before(cell, keys[seed], !horizontal) + runs.after(cell, keys[seed], !horizontal) >= 2) {
                return false;
            }
        }
        // Outwards from the seed, since the order in which bots add up the worth of the cells decides their ties.
        add(seed);
        for (int away = step; seed - away >= start || seed + away < end; away += step) {
            if (seed - away >= start) {
                add(seed - away);
            }
            if (seed + away < end) {
                add(seed + away);
            }
        }
        close(RunShape.ofLength(length), horizontal ? Orientation.H : Orientation.V, start + length / 2 * step);
        return true;
    }

    private void addRuns(int seed) {
        int key = keys[seed];
        runShape.reset();
        claim(seed);
        for (int next = starts[count]; next < cellCount; next++) {
            int cell = cells[next];
            int left = runs.before(cell, key, true);
            int right = runs.after(cell, key, true);
            int up = runs.before(cell, key, false);
            int down = runs.after(cell, key, false);
            boolean horizontal = followRun(cell, left, right, true);
            boolean vertical = followRun(cell, up, down, false);
            if (horizontal && vertical) {
                runShape.addCrossing(cell, left == 0 || right == 0, up == 0 || down == 0);
            }
        }
        close(runShape.shape(), runShape.orientation(), runShape.pivot());
    }

    private boolean followRun(int cell, int before, int after, boolean horizontal) {
        if (before + after < 2) {
            return false;
        }
        int step = horizontal ? 1 : geometry.cols;
        if (before > 0) {
            claim(cell - step);
        } else {
            runShape.addRun(cell, after + 1, horizontal);
        }
        if (after > 0) {
            claim(cell + step);
        }
        return true;
    }

    private void addSquare(int cell) {
        int below = cell + geometry.cols;
        if (isFree(cell + 1) && isFree(below) && isFree(below + 1)) {
            claim(cell);
            claim(cell + 1);
            claim(below);
            claim(below + 1);
            close(MatchShape.SQUARE, Orientation.NONE, cell);
        }
    }

    private boolean isFree(int cell) {
        return !all.has(cell) && !runs.inRun(cell);
    }
}
