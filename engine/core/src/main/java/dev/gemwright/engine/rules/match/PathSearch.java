package dev.gemwright.engine.rules.match;

import dev.gemwright.engine.model.ChainRules;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.Groups;

/** Looks for the longest path and a loop in a region of one colour. Both are hard to find, so the search has a budget. */
final class PathSearch {
    /** Steps for each cell of the region, once a playable path is known. */
    private static final int STEPS_PER_CELL = 24;

    /** Steps while no playable path is known, where giving up would declare a deadlock. */
    private static final int STEPS_FOR_ANY = 200_000;

    private final Grid grid;
    private final int minLength;
    private final int neighbours;
    private final int[] stack;
    private final int[] nextNeighbour;
    private final CellSet onStack;
    private final CellSet seen;
    private final int[] longest;
    private final int[] loop;
    private int longestLength;
    private int loopLength;
    private int steps;

    PathSearch(Grid grid, ChainRules rules) {
        this.grid = grid;
        minLength = rules.minLength();
        neighbours = rules.adjacency();
        int size = grid.geometry.size;
        stack = new int[size];
        nextNeighbour = new int[size];
        longest = new int[size];
        loop = new int[size + 1];
        onStack = new CellSet(grid.geometry);
        seen = new CellSet(grid.geometry);
    }

    void addTo(MoveList list, Groups regions, int region) {
        int size = regions.size(region);
        if (size < minLength) {
            return;
        }
        longestLength = 0;
        loopLength = 0;
        steps = 0;
        // A walk that visits each cell once meets a loop if there is one.
        walk(regions.cell(region, 0), false, Integer.MAX_VALUE);
        // The flood's last cells are the farthest out, where long paths start.
        for (int i = size - 1; i >= 0 && longestLength < size; i--) {
            walk(regions.cell(region, i), true, size);
        }
        if (longestLength >= minLength) {
            list.addPath(longest, longestLength);
        }
        if (loopLength > 0) {
            list.addPath(loop, loopLength);
        }
    }

    private void walk(int start, boolean retries, int size) {
        onStack.clear();
        seen.clear();
        for (int depth = push(0, start); depth > 0 && (!retries || hasBudget(size)); ) {
            int tip = stack[depth - 1];
            if (nextNeighbour[depth - 1] == neighbours) {
                keepIfLongest(depth--);
                onStack.remove(tip);
                continue;
            }
            int next = grid.geometry.neighbour(tip, nextNeighbour[depth - 1]++);
            if (next == Geometry.NOWHERE || grid.keys()[next] != grid.keys()[start]) {
                continue;
            }
            if (onStack.has(next)) {
                keepIfFirstLoop(depth, next);
            } else if (retries || !seen.has(next)) {
                depth = push(depth, next);
            }
        }
    }

    private boolean hasBudget(int size) {
        return longestLength < size && steps < (longestLength < minLength ? STEPS_FOR_ANY : STEPS_PER_CELL * size);
    }

    private int push(int depth, int cell) {
        stack[depth] = cell;
        nextNeighbour[depth] = 0;
        onStack.add(cell);
        seen.add(cell);
        steps++;
        return depth + 1;
    }

    private void keepIfLongest(int depth) {
        if (depth > longestLength) {
            longestLength = depth;
            System.arraycopy(stack, 0, longest, 0, depth);
        }
    }

    private void keepIfFirstLoop(int depth, int closing) {
        if (loopLength == 0 && depth >= minLength && closing != stack[depth - 2]) {
            loopLength = depth + 1;
            System.arraycopy(stack, 0, loop, 0, depth);
            loop[depth] = closing;
        }
    }
}
