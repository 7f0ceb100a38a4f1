package dev.gemwright.editor.design.board;

import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Decoration;
import dev.gemwright.editor.canvas.Rulers;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.XY;
import java.util.Map;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;

/** The cell that the keys work on, which is also the one last clicked. It drives the pointer as a mouse would. */
public final class BoardCursor implements Decoration {
    static final Color COLOR = Rulers.CURSOR;

    private static final Map<KeyCode, Dir> ARROWS =
            Map.of(KeyCode.UP, Dir.UP, KeyCode.DOWN, Dir.DOWN, KeyCode.LEFT, Dir.LEFT, KeyCode.RIGHT, Dir.RIGHT);
    private static final double MARGIN = 28;

    private final DesignModel model;
    private final BoardView view;
    private final BoardPointer pointer;
    private XY at = new XY(0, 0);
    private boolean shown;
    private boolean dragging;

    BoardCursor(DesignModel model, BoardView view, BoardPointer pointer) {
        this.model = model;
        this.view = view;
        this.pointer = pointer;
    }

    /** Always on the board, however that has shrunk. */
    public XY at() {
        return onBoard(at);
    }

    public void moveTo(XY place) {
        at = onBoard(place);
        view.redrawDecorations();
    }

    /** Gives the board the focus, and shows the cursor. */
    public void take() {
        view.requestFocus();
        show(at(), false);
    }

    @Override
    public void draw(GraphicsContext graphics, BoardGeometry geometry) {
        if (shown) {
            Rectangle2D box = geometry.bounds(at());
            double side = box.getWidth() + 6;
            graphics.setStroke(COLOR);
            graphics.setLineWidth(3);
            graphics.strokeRoundRect(box.getMinX() - 3, box.getMinY() - 3, side, side, side * 0.26, side * 0.26);
        }
    }

    void listen() {
        view.addEventHandler(KeyEvent.KEY_PRESSED, this::press);
        view.addEventHandler(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.SHIFT) {
                endDrag();
            }
        });
        view.addEventHandler(MouseEvent.MOUSE_MOVED, event -> hide());
        view.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            hide();
            XY clicked = view.cellAt(event);
            if (clicked != null) {
                moveTo(clicked);
            }
        });
        view.focusedProperty().addListener((property, before, focused) -> {
            if (!focused && shown) {
                hide();
                pointer.exit();
            }
        });
        view.focusVisibleProperty().addListener((property, before, tabbedTo) -> {
            if (tabbedTo) {
                show(at(), false);
            }
        });
        model.documentProperty().addListener((property, before, now) -> at = new XY(0, 0));
    }

    private void press(KeyEvent event) {
        KeyCode code = event.getCode();
        // With Alt the arrows are the menu's: they move the level in its project.
        Dir way = event.isAltDown() ? null : ARROWS.get(code);
        boolean plain = !event.isShortcutDown() && !event.isShiftDown();
        if (way != null && event.isShiftDown()) {
            drag(way, event.isShortcutDown());
        } else if (way != null && plain) {
            endDrag();
            show(at().plus(way), false);
        } else if (plain && (code == KeyCode.SPACE || code == KeyCode.ENTER)) {
            click(false, event.isAltDown());
        } else if (plain
                && (code == KeyCode.BACK_SPACE || code == KeyCode.DELETE)
                && model.selection().isEmpty()) {
            click(true, false);
        } else {
            return;
        }
        event.consume();
    }

    private void click(boolean erasing, boolean altDown) {
        // While the cursor is hidden, the key acts on the cell under the mouse, where the ghost shows.
        pointer.release();
        show(shown ? at() : pointer.cell().orElse(at()), altDown);
        pointer.press(erasing);
        pointer.release();
        dragging = false;
        view.redrawDecorations();
    }

    private void drag(Dir way, boolean erasing) {
        if (!dragging) {
            dragging = true;
            pointer.release();
            pointer.moveTo(at(), false);
            pointer.press(erasing);
        }
        show(at().plus(way), false);
    }

    private void endDrag() {
        if (dragging) {
            dragging = false;
            pointer.release();
            view.redrawDecorations();
        }
    }

    private void show(XY place, boolean altDown) {
        shown = true;
        moveTo(place);
        double width = Math.max(0, view.getWidth() - 2 * MARGIN);
        double height = Math.max(0, view.getHeight() - 2 * MARGIN);
        view.camera().reveal(at, new Rectangle2D(MARGIN, MARGIN, width, height));
        pointer.moveTo(at, altDown);
    }

    private void hide() {
        endDrag();
        if (shown) {
            shown = false;
            view.redrawDecorations();
        }
    }

    private XY onBoard(XY place) {
        BoardConfig config = model.level().config();
        return new XY(
                Math.max(0, Math.min(config.cols() - 1, place.x())),
                Math.max(0, Math.min(config.rows() - 1, place.y())));
    }
}
