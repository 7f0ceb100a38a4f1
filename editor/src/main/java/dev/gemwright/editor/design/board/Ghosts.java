package dev.gemwright.editor.design.board;

import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Decoration;
import dev.gemwright.editor.design.tool.Ghost;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Plane;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws what a click would do. */
final class Ghosts implements Decoration {
    private static final double OPACITY = 0.7;
    private static final Color SHADE = Color.rgb(0, 0, 0, 0.45);
    private static final Color ERASE = Color.web("#ff6b63");

    private final BoardView view;
    private final BoardPointer pointer;

    Ghosts(BoardView view, BoardPointer pointer) {
        this.view = view;
        this.pointer = pointer;
    }

    @Override
    public void draw(GraphicsContext graphics, BoardGeometry geometry) {
        for (Ghost ghost : pointer.ghosts()) {
            Rectangle2D box = geometry.bounds(ghost.at());
            double size = box.getWidth();
            double arc = size * 0.22;
            Part part = ghost.part();
            if (part != null) {
                if (part instanceof GroundPart || part.plane() == Plane.BLOCKS) {
                    // It would replace what is there, so that fades.
                    graphics.setFill(SHADE);
                    graphics.fillRoundRect(box.getMinX(), box.getMinY(), size, size, arc, arc);
                }
                view.drawPiece(
                        PieceArt.of(part, view.art()),
                        ghost.at().x(),
                        ghost.at().y(),
                        1,
                        OPACITY);
            }
            if (ghost.effect() == Ghost.Effect.ERASE) {
                graphics.setFill(ERASE.deriveColor(0, 1, 1, 0.3));
                graphics.fillRoundRect(box.getMinX(), box.getMinY(), size, size, arc, arc);
            }
            // A dark edge keeps the outline visible on ice and in the light theme.
            graphics.setStroke(SHADE);
            graphics.setLineWidth(4);
            graphics.strokeRoundRect(box.getMinX(), box.getMinY(), size, size, arc, arc);
            graphics.setStroke(color(ghost.effect()));
            graphics.setLineWidth(2);
            graphics.strokeRoundRect(box.getMinX(), box.getMinY(), size, size, arc, arc);
            if (ghost.effect() == Ghost.Effect.REFUSE) {
                drawNoEntry(graphics, box.getMinX() + size / 2, box.getMinY() + size / 2, size * 0.18);
            }
        }
    }

    private static void drawNoEntry(GraphicsContext graphics, double x, double y, double radius) {
        double slant = radius * Math.sqrt(0.5);
        graphics.strokeOval(x - radius, y - radius, 2 * radius, 2 * radius);
        graphics.strokeLine(x - slant, y + slant, x + slant, y - slant);
    }

    private static Color color(Ghost.Effect effect) {
        return switch (effect) {
            case PAINT -> Color.WHITE;
            case ERASE -> ERASE;
            case PICK -> Color.web("#ffd21a");
            case REFUSE -> Color.web("#8b949e");
        };
    }
}
