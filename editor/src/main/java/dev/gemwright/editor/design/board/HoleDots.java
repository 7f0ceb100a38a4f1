package dev.gemwright.editor.design.board;

import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.editor.canvas.Decoration;
import dev.gemwright.editor.canvas.Rulers;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.engine.model.Ground;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Dots the holes, which would otherwise not show where they can be filled. */
record HoleDots(DesignModel model) implements Decoration {
    private static final Color DOT = Rulers.INK.deriveColor(0, 1, 1, 0.4);

    @Override
    public void draw(GraphicsContext graphics, BoardGeometry geometry) {
        List<String> layout = model.level().config().layout();
        double size = Math.max(2, geometry.cellSize() / 14);
        char hole = Ground.HOLE.symbol();
        graphics.setFill(DOT);
        for (int y = 0; y < layout.size(); y++) {
            String row = layout.get(y);
            for (int x = row.indexOf(hole); x >= 0; x = row.indexOf(hole, x + 1)) {
                Point2D center = geometry.center(x, y);
                graphics.fillOval(center.getX() - size / 2, center.getY() - size / 2, size, size);
            }
        }
    }
}
