package dev.gemwright.editor.compare;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.history.LevelVersion;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Set;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** One of the two boards under its heading, with the changed cells framed and the others dimmed. */
final class ComparedBoard extends VBox {
    private static final Color MARK = Color.web("#ffd33d");
    private static final Color DIM = Color.rgb(13, 17, 23, 0.4);

    private final Label heading = Nodes.label("", Styles.TEXT_BOLD);
    private final Label absent = Nodes.wrapped(Nodes.label("", Styles.TEXT_MUTED));
    private final BoardView board;
    private @Nullable Level level;
    private Set<XY> marked = Set.of();

    ComparedBoard(String id, Art art) {
        board = Nodes.named(id + "-board", new BoardView(art));
        board.addDecoration(this::mark);
        heading.setId(id);
        absent.setId(id + "-absent");
        StackPane frame = Nodes.styled(new StackPane(board, absent), "compare-frame");
        frame.setMinSize(0, 0);
        VBox.setVgrow(frame, Priority.ALWAYS);
        getChildren().addAll(heading, frame);
        setSpacing(6);
        // Both get half of the row, however long their headings are.
        setMinWidth(0);
        setPrefWidth(0);
    }

    void show(String title, @Nullable LevelVersion version, List<XY> cells) {
        level = version == null ? null : version.level();
        marked = Set.copyOf(cells);
        heading.setText(title);
        absent.setText(
                version == null
                        ? "No such level"
                        : level == null ? "This version cannot be read. " + version.trouble() : "");
        board.setVisible(level != null);
        board.setPicture(level == null ? Picture.blank() : Picture.of(level));
    }

    private void mark(GraphicsContext graphics, BoardGeometry geometry) {
        if (level == null || marked.isEmpty()) {
            return;
        }
        double line = Math.max(1.5, geometry.cellSize() / 16);
        graphics.setFill(DIM);
        for (int index = 0; index < geometry.cols() * geometry.rows(); index++) {
            XY at = new XY(index % geometry.cols(), index / geometry.cols());
            Rectangle2D cell = geometry.bounds(at);
            if (marked.contains(at)) {
                // Dark under bright, so that it shows on any piece and in both themes.
                frame(graphics, cell, line, Color.BLACK, 1.8 * line);
                frame(graphics, cell, line, MARK, line);
            } else if (!level.ground(at).equals(Ground.HOLE)) {
                graphics.fillRect(cell.getMinX(), cell.getMinY(), cell.getWidth(), cell.getHeight());
            }
        }
    }

    private static void frame(GraphicsContext graphics, Rectangle2D cell, double inset, Color color, double width) {
        graphics.setStroke(color);
        graphics.setLineWidth(width);
        graphics.strokeRect(
                cell.getMinX() + inset,
                cell.getMinY() + inset,
                cell.getWidth() - 2 * inset,
                cell.getHeight() - 2 * inset);
    }
}
