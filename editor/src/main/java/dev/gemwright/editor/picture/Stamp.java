package dev.gemwright.editor.picture;

import dev.gemwright.editor.art.vector.Drawing;

/**
 * One drawing as it lands on one cell.
 *
 * @param dx how many pixels to the right of the cell it is
 * @param dy how many pixels below the cell it is
 */
public record Stamp(Drawing drawing, int dx, int dy, double scale, double opacity, double rotation) {
    static Stamp still(Drawing drawing) {
        return new Stamp(drawing, 0, 0, 1, 1, 0);
    }
}
