package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Chains conveyor cells into belts. */
final class BeltPaths {
    private BeltPaths() {}

    /** Each belt's cells in the order of travel. Open or closed, a belt then moves by turning as a ring. */
    static int[][] trace(Geometry geometry, List<CellState> cells) {
        int[] next = new int[geometry.size];
        int[] previous = new int[geometry.size];
        Arrays.fill(next, Geometry.NOWHERE);
        Arrays.fill(previous, Geometry.NOWHERE);
        for (int cell = 0; cell < geometry.size; cell++) {
            Dir dir = cells.get(cell).conveyor();
            XY far = cells.get(cell).beltTo();
            int to = dir == null ? Geometry.NOWHERE : far == null ? geometry.step(cell, dir) : geometry.cell(far);
            if (to != Geometry.NOWHERE && to != cell && cells.get(to).conveyor() != null) {
                if (previous[to] != Geometry.NOWHERE) {
                    throw new BoardException(
                            "layout",
                            "the belts at " + geometry.place(previous[to]) + " and " + geometry.place(cell)
                                    + " both feed " + geometry.place(to));
                }
                next[cell] = to;
                previous[to] = cell;
            }
        }
        List<int[]> belts = new ArrayList<>();
        boolean[] taken = new boolean[geometry.size];
        int[] belt = new int[geometry.size];
        for (int cell = 0; cell < geometry.size; cell++) {
            if (next[cell] != Geometry.NOWHERE && !taken[cell]) {
                int length = 0;
                for (int at = firstCell(cell, previous); at != Geometry.NOWHERE && !taken[at]; at = next[at]) {
                    taken[at] = true;
                    belt[length++] = at;
                }
                belts.add(Arrays.copyOf(belt, length));
            }
        }
        return belts.toArray(new int[0][]);
    }

    private static int firstCell(int cell, int[] previous) {
        int first = cell;
        while (previous[first] != Geometry.NOWHERE && previous[first] != cell) {
            first = previous[first];
        }
        return first;
    }
}
