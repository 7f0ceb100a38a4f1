package dev.gemwright.editor.tools;

import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;

/** Straight runs of cells. */
public final class Lines {
    private Lines() {}

    /** The cells from one place to another, both included; each touches the one before by a side or a corner. */
    public static List<XY> between(XY from, XY to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        int steps = Math.max(Math.abs(dx), Math.abs(dy));
        List<XY> cells = new ArrayList<>(List.of(from));
        for (int i = 1; i <= steps; i++) {
            cells.add(from.plus(Math.round((float) dx * i / steps), Math.round((float) dy * i / steps)));
        }
        return cells;
    }
}
