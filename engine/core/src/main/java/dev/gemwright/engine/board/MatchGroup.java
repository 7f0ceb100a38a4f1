package dev.gemwright.engine.board;

import dev.gemwright.engine.model.XY;
import java.util.List;

/**
 * Runs that share cells, or one 2x2 square.
 *
 * @param color the colour of its cells
 * @param cells its cells, each once, row by row
 * @param runs its runs, the horizontal ones first; none for a square
 */
public record MatchGroup(int color, List<XY> cells, List<Run> runs) {
    /** Copies the lists. */
    public MatchGroup {
        cells = List.copyOf(cells);
        runs = List.copyOf(runs);
    }

    /** Whether the group is a square. */
    public boolean square() {
        return runs.isEmpty();
    }
}
