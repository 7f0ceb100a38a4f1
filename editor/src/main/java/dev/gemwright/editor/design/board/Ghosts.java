package dev.gemwright.editor.design.board;

import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Decoration;
import dev.gemwright.editor.design.tool.Ghost;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.engine.model.Dir;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws what a click would do. */
record Ghosts(BoardView view, BoardPointer pointer) implements Decoration {
    private static final double OPACITY = 0.7;
    /** The thickness of the outline around an edge, in cells. */
    private static final double EDGE_WIDTH = 0.26;

    private static final Color SHADE = Color.rgb(0, 0, 0, 0.45);
    private static final Color ERASE = Color.web("#ff6b63");

    @Override
    public void draw(GraphicsContext graphics, BoardGeometry geometry) {
        double size = geometry.cellSize();
        double arc = size * 0.22;
        for (Ghost ghost : pointer.ghosts()) {
            Rectangle2D box = bounds(ghost, geometry);
            Part part = ghost.part();
            if (part != null && ghost.effect() == Ghost.Effect.PAINT) {
                if (part instanceof GroundPart || part.plane() == Plane.BLOCKS) {
                    // It would replace what is there, so that fades.
                    fill(graphics, box, arc, SHADE);
                }
                Ghost.draw(view, part, ghost.box().first(), OPACITY);
            }
            if (ghost.effect() == Ghost.Effect.ERASE) {
                fill(graphics, box, arc, ERASE.deriveColor(0, 1, 1, 0.3));
            }

            // A dark edge keeps the outline visible on ice and in the light theme.
            outline(graphics, box, arc, SHADE, 4);
            outline(graphics, box, arc, color(ghost.effect()), 2);
            if (ghost.effect() == Ghost.Effect.REFUSE) {
                drawNoEntry(
                        graphics, box.getMinX() + box.getWidth() / 2, box.getMinY() + box.getHeight() / 2, size * 0.18);
            }
        }
    }

    private static Rectangle2D bounds(Ghost ghost, BoardGeometry geometry) {
        Rectangle2D first = geometry.bounds(ghost.box().first());
        double size = first.getWidth();
        if (ghost.part() instanceof WallPart wall) {
            double width = size * EDGE_WIDTH;
            return wall.side() == Dir.RIGHT
                    ? new Rectangle2D(first.getMaxX() - width / 2, first.getMinY(), width, size)
                    : new Rectangle2D(first.getMinX(), first.getMaxY() - width / 2, size, width);
        }
        return new Rectangle2D(
                first.getMinX(),
                first.getMinY(),
                size * ghost.box().cols(),
                size * ghost.box().rows());
    }

    private static void fill(GraphicsContext graphics, Rectangle2D box, double arc, Color color) {
        graphics.setFill(color);
        graphics.fillRoundRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight(), arc, arc);
    }

    private static void outline(GraphicsContext graphics, Rectangle2D box, double arc, Color color, double width) {
        graphics.setStroke(color);
        graphics.setLineWidth(width);
        graphics.strokeRoundRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight(), arc, arc);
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
