package dev.gemwright.editor.canvas;

import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.XY;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.VLineTo;
import org.jspecify.annotations.Nullable;

/** Darkens the holes that the board surrounds, which a pale background would make look like white pieces. */
final class HoleShading extends Path {
    private static final Color DEPTH = Color.web("#070914");

    private final Rectangle viewport = new Rectangle();
    private BitSet shownHoles = new BitSet();
    private @Nullable BoardGeometry shownAt;

    HoleShading() {
        setManaged(false);
        setMouseTransparent(true);
        setFill(DEPTH);
        setStroke(null);
        setClip(viewport);
    }

    void show(Picture picture, BoardGeometry geometry, double width, double height) {
        viewport.setWidth(width);
        viewport.setHeight(height);
        int cols = picture.cols();
        BitSet holes = new BitSet();
        for (int i = 0; picture.shows(Plane.BOARD) && i < cols * picture.rows(); i++) {
            holes.set(i, picture.cell(new XY(i % cols, i / cols)).state().ground() == Ground.HOLE);
        }
        if (holes.equals(shownHoles) && geometry.equals(shownAt)) {
            return;
        }
        shownHoles = holes;
        shownAt = geometry;
        getElements()
                .setAll(surrounded(holes, cols, picture.rows()).stream()
                        .mapToObj(i -> geometry.bounds(new XY(i % cols, i / cols)))
                        .flatMap(HoleShading::square)
                        .toList());
    }

    /** The holes from which no way through other holes leads off the board. */
    private static BitSet surrounded(BitSet holes, int cols, int rows) {
        BitSet left = (BitSet) holes.clone();
        Deque<Integer> open = new ArrayDeque<>();
        holes.stream()
                .filter(i -> i % cols == 0 || i % cols == cols - 1 || i / cols == 0 || i / cols == rows - 1)
                .forEach(open::add);
        // A step that wraps round a row's end lands on the edge, which is open anyway.
        while (!open.isEmpty()) {
            int i = open.remove();
            if (i >= 0 && left.get(i)) {
                left.clear(i);
                open.addAll(List.of(i - 1, i + 1, i - cols, i + cols));
            }
        }
        return left;
    }

    private static Stream<PathElement> square(Rectangle2D box) {
        return Stream.of(
                new MoveTo(box.getMinX(), box.getMinY()),
                new HLineTo(box.getMaxX()),
                new VLineTo(box.getMaxY()),
                new HLineTo(box.getMinX()),
                new ClosePath());
    }
}
