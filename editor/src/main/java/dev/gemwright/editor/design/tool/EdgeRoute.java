package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.tools.CellEdge;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;

/** The edges that the mouse follows. Points are in cells, so the grid's corners are at whole numbers. */
final class EdgeRoute {
    /** The way to the next corner that the mouse must go to turn. It is over half, so that a shaky hand draws straight. */
    private static final double TURN = 0.7;

    /** The way that it must go to run straight on. */
    private static final double ONWARD = 0.35;

    private EdgeRoute() {}

    static CellEdge nearest(Point2D point) {
        XY cell = new XY((int) Math.floor(point.getX()), (int) Math.floor(point.getY()));
        double right = point.getX() - cell.x() - 0.5;
        double down = point.getY() - cell.y() - 0.5;
        return CellEdge.of(
                cell,
                Math.abs(right) > Math.abs(down) ? (right > 0 ? Dir.RIGHT : Dir.LEFT) : (down < 0 ? Dir.UP : Dir.DOWN));
    }

    /** How far a point is from its nearest edge. */
    static double distance(Point2D point) {
        XY corner = corner(point);
        return Math.min(Math.abs(point.getX() - corner.x()), Math.abs(point.getY() - corner.y()));
    }

    /** The edges from corner to corner along a drag, or the nearest one to a click. Going back takes steps back. */
    static List<CellEdge> along(List<Point2D> points) {
        Point2D first = points.get(0);
        List<XY> corners = new ArrayList<>(List.of(corner(first)));
        points.forEach(point -> walk(corners, point));
        List<CellEdge> edges = new ArrayList<>();
        for (int i = 1; i < corners.size(); i++) {
            edges.add(between(corners.get(i - 1), corners.get(i)));
        }
        // A press in the middle of an edge means that edge too, though the nearest corner may be its far end.
        boolean midway = first.distance(corners.get(0).x(), corners.get(0).y()) > ONWARD;
        if (edges.isEmpty() || (midway && edges.get(0).side() == nearest(first).side())) {
            edges.add(nearest(first));
        }
        return edges;
    }

    /** The edges from the first point towards the last, across or down. */
    static List<CellEdge> straight(List<Point2D> points) {
        Point2D first = points.get(0);
        Point2D way = points.get(points.size() - 1).subtract(first);
        boolean across = Math.abs(way.getX()) > Math.abs(way.getY());
        return along(List.of(first, first.add(across ? way.getX() : 0, across ? 0 : way.getY())));
    }

    private static void walk(List<XY> corners, Point2D to) {
        while (true) {
            XY at = corners.get(corners.size() - 1);
            XY before = corners.get(Math.max(0, corners.size() - 2));
            Optional<Dir> step = CellEdge.SIDES.stream()
                    .filter(way -> ahead(at, way, to) > (before.plus(way).equals(at) ? ONWARD : TURN))
                    .max(Comparator.comparingDouble(way -> ahead(at, way, to)));
            if (step.isEmpty()) {
                return;
            }
            if (at.plus(step.get()).equals(before)) {
                corners.remove(corners.size() - 1);
            } else {
                corners.add(at.plus(step.get()));
            }
        }
    }

    private static double ahead(XY corner, Dir way, Point2D point) {
        return (point.getX() - corner.x()) * way.dx() + (point.getY() - corner.y()) * way.dy();
    }

    private static XY corner(Point2D point) {
        return new XY((int) Math.round(point.getX()), (int) Math.round(point.getY()));
    }

    private static CellEdge between(XY corner, XY next) {
        XY start = corner.compareTo(next) < 0 ? corner : next;
        return CellEdge.of(start, corner.y() == next.y() ? Dir.UP : Dir.LEFT);
    }
}
