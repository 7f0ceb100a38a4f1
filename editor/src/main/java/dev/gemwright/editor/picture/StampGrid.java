package dev.gemwright.editor.picture;

import dev.gemwright.editor.art.Art;
import java.util.ArrayList;
import java.util.List;

/**
 * Everything that a picture shows, as a list of stamps for each cell, back to front. A cell whose list is unchanged
 * has unchanged pixels. The grid includes a ring of cells round the board, for the rim.
 */
final class StampGrid {
    private final Picture picture;
    private final int cellPixels;
    private final int width;
    private final List<List<Stamp>> stamps;

    StampGrid(Picture picture, Art art, int cellPixels) {
        this.picture = picture;
        this.cellPixels = cellPixels;
        this.width = picture.cols() + 2;
        int count = width * (picture.rows() + 2);
        this.stamps = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            stamps.add(new ArrayList<>(4));
        }
        BoardScene.tiles(picture).forEach(this::add);
        BoardScene.all(picture, art).forEach(this::add);
    }

    /** The stamps of a cell, from column and row -1 to one past the last. */
    List<Stamp> at(int x, int y) {
        return stamps.get((y + 1) * width + x + 1);
    }

    private void add(Placement placed) {
        int side = placed.span() * cellPixels;
        double toCorner = (placed.span() - 1) / 2.0;
        int left = (int) Math.round((placed.x() - toCorner) * cellPixels);
        int top = (int) Math.round((placed.y() - toCorner) * cellPixels);
        double reach = placed.scale() * (placed.rotation() == 0 ? 1 : Math.sqrt(2));
        int spill = (int) Math.ceil((reach - 1) * side / 2);
        int lastX = Math.min(picture.cols(), Math.floorDiv(left + side - 1 + spill, cellPixels));
        int lastY = Math.min(picture.rows(), Math.floorDiv(top + side - 1 + spill, cellPixels));
        for (int y = Math.max(-1, Math.floorDiv(top - spill, cellPixels)); y <= lastY; y++) {
            for (int x = Math.max(-1, Math.floorDiv(left - spill, cellPixels)); x <= lastX; x++) {
                if (placed.overRim() || picture.isOnBoard(x, y)) {
                    at(x, y).add(new Stamp(
                            placed.drawing(),
                            left - x * cellPixels,
                            top - y * cellPixels,
                            placed.span(),
                            placed.scale(),
                            placed.opacity(),
                            placed.rotation()));
                }
            }
        }
    }
}
