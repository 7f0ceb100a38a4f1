package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Orientation;

/** Judges the shape of a group from its runs and their crossings, given in any order. */
public final class RunShape {
    private final int cols;
    private int longest;
    private int longestStart;
    private boolean longestIsHorizontal;
    private int crossing;
    private int crossingEnds;

    /** For cells that are numbered in rows of this length. */
    public RunShape(int cols) {
        this.cols = cols;
        reset();
    }

    /** Forgets the last group. */
    public void reset() {
        longest = 0;
        crossing = Integer.MAX_VALUE;
    }

    /** Adds a run by its first cell. */
    public void addRun(int start, int length, boolean horizontal) {
        boolean winsTie = horizontal == longestIsHorizontal ? start < longestStart : horizontal;
        if (length > longest || (length == longest && winsTie)) {
            longest = length;
            longestStart = start;
            longestIsHorizontal = horizontal;
        }
    }

    /** Adds a cell where two runs meet, and whether it is an end of each. */
    public void addCrossing(int cell, boolean endsOne, boolean endsOther) {
        if (cell < crossing) {
            crossing = cell;
            crossingEnds = (endsOne ? 1 : 0) + (endsOther ? 1 : 0);
        }
    }

    /** The group's shape. */
    public MatchShape shape() {
        if (pivotsAtCrossing()) {
            return crossingEnds == 2 ? MatchShape.L : crossingEnds == 1 ? MatchShape.T : MatchShape.CROSS;
        }
        return ofLength(longest);
    }

    static MatchShape ofLength(int length) {
        return switch (length) {
            case 3 -> MatchShape.THREE;
            case 4 -> MatchShape.FOUR;
            case 5 -> MatchShape.FIVE;
            default -> MatchShape.LONGER;
        };
    }

    /** The way the group lies. */
    public Orientation orientation() {
        return pivotsAtCrossing() ? Orientation.BOTH : longestIsHorizontal ? Orientation.H : Orientation.V;
    }

    /** The pivot, unless a swapped cell takes it, which it can only where the orientation is not both. */
    public int pivot() {
        return pivotsAtCrossing() ? crossing : longestStart + longest / 2 * (longestIsHorizontal ? 1 : cols);
    }

    private boolean pivotsAtCrossing() {
        return longest < 5 && crossing != Integer.MAX_VALUE;
    }
}
