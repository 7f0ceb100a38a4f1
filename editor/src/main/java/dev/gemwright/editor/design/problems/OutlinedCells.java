package dev.gemwright.editor.design.problems;

import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Cells with their outline.
 *
 * @param corners the first cell of each group that hangs together
 */
record OutlinedCells(Set<XY> cells, List<Side> sides, List<XY> corners) {
    static final OutlinedCells NONE = of(Set.of());

    /** The left side of a place, or else its top. */
    record Side(int x, int y, boolean upright) {}

    static OutlinedCells of(Set<XY> cells) {
        List<Side> sides = new ArrayList<>();
        List<XY> corners = new ArrayList<>();
        Set<XY> seen = new HashSet<>();
        for (XY first : cells.stream().sorted().toList()) {
            if (seen.add(first)) {
                corners.add(first);
                List<XY> group = new ArrayList<>(List.of(first));
                for (int i = 0; i < group.size(); i++) {
                    XY at = group.get(i);
                    for (XY next : List.of(at.plus(Dir.LEFT), at.plus(Dir.RIGHT), at.plus(Dir.UP), at.plus(Dir.DOWN))) {
                        if (!cells.contains(next)) {
                            sides.add(new Side(
                                    Math.max(at.x(), next.x()), Math.max(at.y(), next.y()), at.y() == next.y()));
                        } else if (seen.add(next)) {
                            group.add(next);
                        }
                    }
                }
            }
        }
        return new OutlinedCells(cells, sides, corners);
    }
}
