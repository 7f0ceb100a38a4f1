package dev.gemwright.editor.design.board;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Rulers;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.design.model.HeldPiece;
import dev.gemwright.editor.design.tool.Toolbox;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.InputEvents;
import dev.gemwright.editor.ui.Nodes;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/** The board's view, which hands the mouse and keys to the pointer. */
public final class DesignBoard {
    private final BoardView view;
    private final BoardPointer pointer;
    private final HeldPiece hand;
    private final BoardCursor cursor;
    private final Rulers rulers;
    private double wheelNotches;

    public DesignBoard(DesignModel model, Toolbox toolbox, BoardPointer pointer, Art art) {
        this.pointer = pointer;
        hand = model.hand();
        view = Nodes.named("design-board", new BoardView(art));
        view.setAccessibleText("The board");
        view.setFocusTraversable(true);
        view.addDecoration(new HoleDots(model));
        view.addDecoration(new Ghosts(view, pointer));

        cursor = new BoardCursor(model, view, pointer);
        rulers = new Rulers(view, () -> Optional.of(cursor.at()));
        view.addDecoration(cursor);
        view.addDecoration(rulers);
        cursor.listen();
        new ZoomAndPan(view, pointer).listen();
        Changes.on(view::redrawDecorations, pointer.hoverProperty(), hand.pieceProperty(), toolbox.currentProperty());

        view.addEventHandler(MouseEvent.MOUSE_MOVED, this::move);
        view.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::move);
        view.addEventHandler(MouseEvent.MOUSE_PRESSED, this::press);
        view.addEventHandler(MouseEvent.MOUSE_RELEASED, this::release);
        view.addEventHandler(MouseEvent.MOUSE_EXITED, event -> pointer.exit());
        view.addEventHandler(ScrollEvent.SCROLL, this::scroll);
        view.addEventHandler(KeyEvent.ANY, this::key);
    }

    public BoardView view() {
        return view;
    }

    public BoardCursor cursor() {
        return cursor;
    }

    public Rulers rulers() {
        return rulers;
    }

    private void move(MouseEvent event) {
        pointer.moveTo(placeOf(event), event.isAltDown());
    }

    private void press(MouseEvent event) {
        view.requestFocus();
        if (event.getButton() == MouseButton.PRIMARY || event.getButton() == MouseButton.SECONDARY) {
            pointer.release();
            move(event);
            pointer.press(InputEvents.isSecondary(event));
        }
    }

    private void release(MouseEvent event) {
        move(event);
        pointer.release();
        view.redrawDecorations();
    }

    private void scroll(ScrollEvent event) {
        if (event.isShiftDown() && !event.isConsumed()) {
            wheelNotches += InputEvents.notches(event);
            int whole = (int) wheelNotches;
            wheelNotches -= whole;
            hand.addHp(whole);
            event.consume();
        }
    }

    private void key(KeyEvent event) {
        boolean pressed = event.getEventType().equals(KeyEvent.KEY_PRESSED);
        if (event.getCode() == KeyCode.ALT) {
            pointer.setAltDown(pressed);
        } else if (pressed && event.getCode() == KeyCode.ESCAPE && pointer.cancel()) {
            event.consume();
        }
    }

    private Point2D placeOf(MouseEvent event) {
        Point2D point = view.sceneToLocal(event.getSceneX(), event.getSceneY());
        return view.geometry().inCells(point.getX(), point.getY());
    }
}
