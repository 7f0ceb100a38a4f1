package dev.gemwright.editor.tools;

import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The way that a belt or a flow takes along a drag. */
public final class DragRoute {
    private DragRoute() {}

    /**
     * The direction of each cell along a trail, in order; empty if it has no step. Going back takes steps back.
     *
     * @param diagonals whether a step may go down a diagonal rather than round the corner
     */
    public static Map<XY, Dir> along(List<XY> trail, boolean diagonals) {
        List<XY> path = new ArrayList<>(trail.subList(0, 1));
        for (XY at : trail) {
            XY from = path.get(path.size() - 1);
            if (from.x() != at.x() && from.y() != at.y() && !(diagonals && at.y() > from.y())) {
                boolean wasUpright =
                        path.size() > 1 && path.get(path.size() - 2).x() == from.x();
                step(path, wasUpright ? new XY(from.x(), at.y()) : new XY(at.x(), from.y()));
            }
            step(path, at);
        }
        Map<XY, Dir> ways = new LinkedHashMap<>();
        for (int i = 1; i < path.size(); i++) {
            XY from = path.get(i - 1);
            XY to = path.get(i);
            Dir way = dir(to.plus(-from.x(), -from.y())).orElseThrow();
            ways.put(from, way);
            if (i == path.size() - 1) {
                // The end runs straight on, unless it closes a loop.
                ways.putIfAbsent(to, way);
            }
        }
        return ways;
    }

    static Optional<Dir> dir(XY step) {
        return Arrays.stream(Dir.values())
                .filter(dir -> dir.dx() == step.x() && dir.dy() == step.y())
                .findFirst();
    }

    private static void step(List<XY> path, XY to) {
        int last = path.size() - 1;
        if (last > 0 && path.get(last - 1).equals(to)) {
            path.remove(last);
        } else if (!path.get(last).equals(to)) {
            path.add(to);
        }
    }
}
