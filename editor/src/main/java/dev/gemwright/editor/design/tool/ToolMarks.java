package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.art.builtin.BoardArt;
import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Decoration;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.NumberPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.editor.tools.Body;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.Mirror;
import dev.gemwright.editor.tools.Patch;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Draws the mirror's axes, the selection, the cells being pasted and the tools' hint. */
record ToolMarks(Toolbox toolbox, BoardView view, Supplier<Optional<XY>> pointer) implements Decoration {
    private static final Color EDGE = Color.rgb(0, 0, 0, 0.55);
    private static final Color AXIS = Color.web("#ff8ad8");
    private static final Color SELECTED = Color.web("#7cd4ff");
    private static final double PASTE_OPACITY = 0.9;

    @Override
    public void draw(GraphicsContext graphics, BoardGeometry geometry) {
        ToolState state = toolbox.state();
        Level level = state.model.level();
        Optional<PasteTool> paste = toolbox.paste();
        if (paste.isPresent()) {
            Patch patch = paste.get().under(pointer.get().orElse(Box.of(level).middle()));
            for (Patch image : state.arranging().images(level, patch)) {
                drawPatch(graphics, geometry, image, level);
                drawRegion(graphics, geometry, image.places(), Color.WHITE);
            }
        } else {
            Set<XY> selection = state.model.selection();
            Set<XY> whole = state.selected();
            if (whole.size() > selection.size()) {
                drawRegion(graphics, geometry, whole, SELECTED.deriveColor(0, 1, 1, 0.6));
            }
            Set<XY> images = new HashSet<>(state.mirror.get().places(level, whole));
            images.removeAll(whole);
            drawRegion(graphics, geometry, images, AXIS.deriveColor(0, 1, 1, 0.6));
            drawRegion(graphics, geometry, selection, SELECTED);
        }
        drawAxes(graphics, geometry, state.mirror.get());
        drawHint(graphics, state.hint.get());
    }

    /** Draws plane by plane, or the floor of one cell would hide the large piece of another. */
    private void drawPatch(GraphicsContext graphics, BoardGeometry geometry, Patch patch, Level level) {
        List<Body> shown = new ArrayList<>();
        graphics.setFill(EDGE);
        for (CellContents contents : patch.byPlace().values()) {
            XY at = contents.placed().at();
            if (level.contains(at)) {
                Rectangle2D box = geometry.bounds(at);
                graphics.fillRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
                BlockInit block = contents.placed().block();
                Consumer<Part> show = part -> shown.add(
                        0, new Body(at, part instanceof NumberPart && block != null ? new BlockPart(block) : part));
                // A block's picture has its numbers already.
                contents.allParts().forEach(show);
            }
        }
        shown.sort(Comparator.comparing(Body::plane));
        patch.walls().forEach((edge, wall) -> shown.add(new Body(edge.at(), new WallPart(wall, edge.side()))));
        shown.forEach(body -> Ghost.draw(view, body.part(), body.at(), PASTE_OPACITY));
    }

    private static void drawRegion(GraphicsContext graphics, BoardGeometry geometry, Set<XY> cells, Color color) {
        double size = geometry.cellSize();
        graphics.setFill(color.deriveColor(0, 1, 1, 0.18));
        graphics.beginPath();
        for (XY at : cells) {
            Point2D center = geometry.center(at);
            graphics.fillRect(center.getX() - size / 2, center.getY() - size / 2, size, size);
            for (Dir side : List.of(Dir.UP, Dir.DOWN, Dir.LEFT, Dir.RIGHT)) {
                if (!cells.contains(at.plus(side))) {
                    Point2D middle = center.add(side.dx() * size / 2, side.dy() * size / 2);
                    addLine(graphics, middle, side.dy() * size / 2, side.dx() * size / 2);
                }
            }
        }
        strokePath(graphics, color);
    }

    private static void drawAxes(GraphicsContext graphics, BoardGeometry geometry, Mirror mirror) {
        Point2D middle = geometry.center((geometry.cols() - 1) / 2.0, (geometry.rows() - 1) / 2.0);
        double size = geometry.cellSize();
        graphics.beginPath();
        if (mirror == Mirror.LEFT_RIGHT || mirror == Mirror.BOTH) {
            addLine(graphics, middle, 0, (geometry.rows() / 2.0 + BoardArt.RIM) * size);
        }
        if (mirror == Mirror.TOP_BOTTOM || mirror == Mirror.BOTH) {
            addLine(graphics, middle, (geometry.cols() / 2.0 + BoardArt.RIM) * size, 0);
        }
        if (mirror == Mirror.HALF_TURN) {
            graphics.arc(middle.getX(), middle.getY(), 9, 9, 0, 360);
            addLine(graphics, middle, 15, 0);
            addLine(graphics, middle, 0, 15);
        } else {
            graphics.setLineDashes(9, 9);
        }
        strokePath(graphics, AXIS);
        graphics.setLineDashes();
    }

    private void drawHint(GraphicsContext graphics, String hint) {
        if (hint.isEmpty()) {
            return;
        }
        Text measured = new Text(hint);
        measured.setFont(Font.font(13));
        double width = Math.min(view.getWidth(), measured.getLayoutBounds().getWidth() + 28);
        double x = view.getWidth() / 2;
        double y = view.getHeight() - 22;
        graphics.setFill(Color.rgb(20, 24, 33, 0.92));
        graphics.fillRoundRect(x - width / 2, y - 15, width, 30, 30, 30);
        graphics.setFill(Color.WHITE);
        graphics.setFont(measured.getFont());
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.fillText(hint, x, y, width);
    }

    private static void addLine(GraphicsContext graphics, Point2D middle, double reachX, double reachY) {
        graphics.moveTo(middle.getX() - reachX, middle.getY() - reachY);
        graphics.lineTo(middle.getX() + reachX, middle.getY() + reachY);
    }

    // A dark edge keeps a line visible on ice and in the light theme.
    private static void strokePath(GraphicsContext graphics, Color color) {
        graphics.setStroke(EDGE);
        graphics.setLineWidth(4);
        graphics.stroke();
        graphics.setStroke(color);
        graphics.setLineWidth(2);
        graphics.stroke();
    }
}
