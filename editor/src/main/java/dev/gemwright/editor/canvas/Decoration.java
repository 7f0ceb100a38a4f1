package dev.gemwright.editor.canvas;

import javafx.scene.canvas.GraphicsContext;

/** Something that a workspace draws over the board: a ghost, a highlight, a hint, a beam. */
@FunctionalInterface
public interface Decoration {
    /**
     * Draws in the view's coordinates, on every redraw. The context's state is restored afterwards. {@link
     * BoardView#drawPiece} draws art.
     */
    void draw(GraphicsContext graphics, BoardGeometry geometry);
}
