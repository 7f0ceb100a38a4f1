package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.tools.Regions;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/**
 * A press and the drag since.
 *
 * @param trail every place that the pointer has crossed, in order and without gaps; some may be off the board
 * @param points where the mouse has been, in cells from the board's top left corner; none if the keys make the stroke
 * @param erasing whether it is made with the right button
 */
public record Stroke(List<XY> trail, List<Point2D> points, boolean erasing) {
    public Stroke {
        trail = List.copyOf(trail);
        points = List.copyOf(points);
    }

    /** A press on a cell: with the mouse at a point in it, or with a key. */
    public static Stroke at(XY at, @Nullable Point2D point, boolean erasing) {
        return new Stroke(List.of(at), point == null ? List.of() : List.of(point), erasing);
    }

    public XY first() {
        return trail.get(0);
    }

    public XY last() {
        return trail.get(trail.size() - 1);
    }

    /** This stroke carried on in a straight line. */
    public Stroke to(XY at, @Nullable Point2D point) {
        List<XY> longer = new ArrayList<>(trail.subList(0, trail.size() - 1));
        longer.addAll(Regions.line(last(), at));
        return new Stroke(longer, point == null || points.isEmpty() ? points : Lists.added(points, point), erasing);
    }
}
