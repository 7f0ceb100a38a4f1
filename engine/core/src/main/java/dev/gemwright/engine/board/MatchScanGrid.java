package dev.gemwright.engine.board;

/** The least that {@link Matches} needs to know of a grid, so that a game can scan one of its own. */
public interface MatchScanGrid {
    /** What an empty or unmatchable cell answers. Any negative number means the same. */
    int NO_COLOR = -2;

    /** The number of columns. */
    int cols();

    /** The number of rows. */
    int rows();

    /** What the cell matches on, or {@link #NO_COLOR}. */
    int matchColorAt(int x, int y);
}
