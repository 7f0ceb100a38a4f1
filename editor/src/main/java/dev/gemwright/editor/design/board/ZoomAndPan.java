package dev.gemwright.editor.design.board;

import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.ui.InputEvents;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import org.jspecify.annotations.Nullable;

/** Zooms and pans the board with the wheel, the middle button and a pinch. */
final class ZoomAndPan {
    private static final double ZOOM_PER_NOTCH = 1.2;

    private final BoardView view;
    private final BoardPointer pointer;
    private @Nullable Point2D grip;

    ZoomAndPan(BoardView view, BoardPointer pointer) {
        this.view = view;
        this.pointer = pointer;
    }

    void listen() {
        view.addEventHandler(ScrollEvent.SCROLL, this::scroll);
        view.addEventHandler(
                ZoomEvent.ZOOM, event -> view.camera().zoom(event.getZoomFactor(), event.getX(), event.getY()));
        view.addEventFilter(MouseEvent.ANY, this::mouse);
    }

    private void scroll(ScrollEvent event) {
        if (event.isShortcutDown() || event.isControlDown()) {
            view.camera().zoom(Math.pow(ZOOM_PER_NOTCH, InputEvents.notches(event)), event.getX(), event.getY());
        } else if (!event.isShiftDown() && view.camera().isZoomedIn()) {
            view.camera().pan(event.getDeltaX(), event.getDeltaY());
        } else {
            return;
        }
        pointer.moveTo(view.geometry().inCells(event.getX(), event.getY()), event.isAltDown());
        event.consume();
    }

    private void mouse(MouseEvent event) {
        Point2D now = new Point2D(event.getX(), event.getY());
        boolean middle = event.getButton() == MouseButton.MIDDLE;
        if (middle && event.getEventType().equals(MouseEvent.MOUSE_PRESSED)) {
            grip = now;
            view.setCursor(Cursor.CLOSED_HAND);
        } else if (middle && event.getEventType().equals(MouseEvent.MOUSE_RELEASED)) {
            grip = null;
            view.setCursor(null);
        } else if (grip != null && event.getEventType().equals(MouseEvent.MOUSE_DRAGGED)) {
            view.camera().pan(now.getX() - grip.getX(), now.getY() - grip.getY());
            grip = now;
        } else {
            return;
        }
        event.consume();
    }
}
