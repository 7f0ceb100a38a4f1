package dev.gemwright.editor.tools;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.XY;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** A rectangle of cells. */
public record Box(int left, int top, int cols, int rows) {
    /** The whole board. */
    public static Box of(Level level) {
        return new Box(0, 0, level.config().cols(), level.config().rows());
    }

    /** The smallest that holds these places, of which there must be one at least. */
    public static Box around(Collection<XY> places) {
        IntSummaryStatistics xs = places.stream().mapToInt(XY::x).summaryStatistics();
        IntSummaryStatistics ys = places.stream().mapToInt(XY::y).summaryStatistics();
        return new Box(xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin() + 1, ys.getMax() - ys.getMin() + 1);
    }

    public XY first() {
        return new XY(left, top);
    }

    public XY last() {
        return new XY(left + cols - 1, top + rows - 1);
    }

    /** The middle cell; of two, the earlier. */
    public XY middle() {
        return new XY(left + (cols - 1) / 2, top + (rows - 1) / 2);
    }

    /** Every cell, in reading order. */
    public List<XY> cells() {
        return IntStream.range(0, cols * rows)
                .mapToObj(i -> new XY(left + i % cols, top + i / cols))
                .toList();
    }

    /** Its own cell that is nearest to a place. */
    public XY nearest(XY at) {
        return new XY(clamp(at.x(), left, last().x()), clamp(at.y(), top, last().y()));
    }

    public Box moved(int dx, int dy) {
        return new Box(left + dx, top + dy, cols, rows);
    }

    public boolean fitsIn(Box room) {
        return cols <= room.cols && rows <= room.rows;
    }

    /** This box moved as little as it takes to overlap another as far as it can. */
    public Box pushedInto(Box room) {
        return new Box(
                clamp(left, room.left, room.left + room.cols - cols),
                clamp(top, room.top, room.top + room.rows - rows),
                cols,
                rows);
    }

    private static int clamp(int value, int one, int other) {
        return Math.max(Math.min(one, other), Math.min(Math.max(one, other), value));
    }
}
