package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.CellEdge;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a click would do to a cell, to the cells of a body, or to the edge that a wall's part names.
 *
 * @param part what it would put there, if anything
 */
public record Ghost(Box box, Effect effect, @Nullable Part part) {
    /** On one cell. */
    public static Ghost on(XY at, Effect effect) {
        return new Ghost(Box.around(List.of(at)), effect, null);
    }

    /** The same effect, with no part, on each of these places. */
    static List<Ghost> all(Collection<XY> places, Effect effect) {
        return places.stream().map(at -> on(at, effect)).toList();
    }

    static Ghost on(CellEdge edge, Effect effect, Wall wall) {
        return new Ghost(Box.around(List.of(edge.at())), effect, new WallPart(wall, edge.side()));
    }

    /** How the cell would be affected. */
    public enum Effect {
        PAINT,
        ERASE,
        PICK,
        /** The cell cannot have what is in hand. */
        REFUSE
    }

    /** Draws a part over the board as it would lie from this cell. */
    public static void draw(BoardView view, Part part, XY at, double opacity) {
        double x = at.x() + (part instanceof WallPart wall ? wall.side().dx() : part.width() - 1) / 2.0;
        double y = at.y() + (part instanceof WallPart wall ? wall.side().dy() : part.height() - 1) / 2.0;
        view.drawPiece(PieceArt.of(part, view.art()), x, y, Math.max(part.width(), part.height()), opacity);
    }
}
