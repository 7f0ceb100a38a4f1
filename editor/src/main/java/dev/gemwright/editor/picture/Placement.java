package dev.gemwright.editor.picture;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.Footprint;

/**
 * One drawing somewhere on a board.
 *
 * @param x the column of its middle, which may be fractional
 * @param y the row of its middle
 * @param span the side of the drawing, in cells
 * @param rotation in degrees clockwise
 * @param overRim whether it shows over holes and the rim too, and not only on the board's cells
 */
public record Placement(
        Drawing drawing, double x, double y, int span, double scale, double opacity, double rotation, boolean overRim) {
    static Placement still(Drawing drawing, double x, double y) {
        return still(drawing, x, y, Footprint.CELL);
    }

    static Placement still(Drawing drawing, double x, double y, Footprint footprint) {
        return new Placement(drawing, footprint.middleX(x), footprint.middleY(y), footprint.span(), 1, 1, 0, true);
    }

    static Placement of(Drawing drawing, Sprite sprite) {
        Footprint footprint = Footprint.of(sprite.block());
        return new Placement(
                drawing,
                footprint.middleX(sprite.x()),
                footprint.middleY(sprite.y()),
                footprint.span(),
                sprite.scale(),
                Math.min(1, sprite.opacity()),
                sprite.rotation(),
                sprite.isAloft());
    }

    boolean isVisible() {
        return !drawing.isEmpty() && scale > 0 && opacity > 0;
    }
}
