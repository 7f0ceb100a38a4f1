package dev.gemwright.editor.canvas;

import dev.gemwright.engine.model.XY;
import javafx.geometry.Point2D;

/** Where a board's cells are, for a robot. */
public final class Cells {
    private Cells() {}

    public static Point2D inScene(BoardView view, XY at) {
        return view.localToScene(view.geometry().center(at));
    }

    public static Point2D onScreen(BoardView view, XY at) {
        return view.localToScreen(view.geometry().center(at));
    }
}
