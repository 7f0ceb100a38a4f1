package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The cells that the line, the rectangle and the fill cover. */
public final class Regions {

    private Regions() {}

    /** The rim of a rectangle as a trail from one corner round to it again; a mere line if it is that thin. */
    public static List<XY> outline(XY corner, XY opposite) {
        if (corner.x() == opposite.x() || corner.y() == opposite.y()) {
            return line(corner, opposite);
        }
        List<XY> trail = new ArrayList<>(List.of(corner));
        for (XY next : List.of(new XY(opposite.x(), corner.y()), opposite, new XY(corner.x(), opposite.y()), corner)) {
            trail.addAll(line(trail.remove(trail.size() - 1), next));
        }
        return trail;
    }

    /** The cells joined to this one, side by side, that look like it on the planes that are not locked. */
    public static List<XY> flood(Level level, XY start, Locks locks) {
        if (!level.contains(start)) {
            return List.of();
        }
        Bodies bodies = new Bodies(level);
        CellContents look = look(bodies, start, locks);
        List<XY> region = new ArrayList<>(List.of(start));
        Set<XY> seen = new HashSet<>(region);
        for (int i = 0; i < region.size(); i++) {
            for (Dir side : CellEdge.SIDES) {
                XY next = region.get(i).plus(side);
                if (level.contains(next)
                        && seen.add(next)
                        && look(bodies, next, locks).equals(look)) {
                    region.add(next);
                }
            }
        }
        return region;
    }

    /** Those of the cells that have a side to a cell that is not among them. */
    public static List<XY> rim(Collection<XY> cells) {
        Set<XY> all = new HashSet<>(cells);
        return Lists.filtered(
                cells, at -> !CellEdge.SIDES.stream().map(at::plus).allMatch(all::contains));
    }

    // Spawners, exits, links, walls and hidden items hardly change how a cell looks, so a designer does not expect them
    // to stop a fill.
    private static CellContents look(Bodies bodies, XY at, Locks locks) {
        return locks.open(bodies.seen(at))
                .with(cell -> cell.at(new XY(0, 0))
                        .spawner(false)
                        .exit(false)
                        .portal(null)
                        .beltTo(null)
                        .cannon(null)
                        .item(null)
                        .wallRight(null)
                        .wallBelow(null));
    }

    /** The cells from one place to another, both included; each touches the one before by a side or a corner. */
    public static List<XY> line(XY from, XY to) {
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
