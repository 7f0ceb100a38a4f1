package dev.gemwright.editor.picture;

import dev.gemwright.editor.art.vector.Drawing;

/**
 * One drawing as it lands on one cell.
 *
 * @param dx how many pixels to the right of the cell its left edge is, before it is scaled and turned
 * @param dy how many pixels below the cell its top edge is
 * @param span its side, in cells
 */
record Stamp(Drawing drawing, int dx, int dy, int span, double scale, double opacity, double rotation) {}
