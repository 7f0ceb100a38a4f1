package dev.gemwright.editor.index;

import javafx.animation.AnimationTimer;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Reorders the rows of a list or a table by dragging. A line shows where the level will go, and the rows scroll near their ends. */
public final class RowDrag<R extends IndexedCell<LevelEntry>> extends AnimationTimer {
    private static final PseudoClass ABOVE = PseudoClass.getPseudoClass("drop-above");
    private static final PseudoClass BELOW = PseudoClass.getPseudoClass("drop-below");
    private static final double EDGE = 24;
    private static final double SLACK = 6;

    /** What a drop does. */
    public interface Drop {
        void moveBeside(LevelEntry moved, LevelEntry neighbour, boolean after);
    }

    private final Control view;
    private final Class<R> rowType;
    private final Drop onDrop;
    private Point2D pressed = Point2D.ZERO;
    private Point2D pointer = Point2D.ZERO;
    private @Nullable LevelEntry held;
    private @Nullable R target;
    private boolean dragging;
    private boolean below;

    public RowDrag(Control view, Class<R> rowType, Drop onDrop) {
        this.view = view;
        this.rowType = rowType;
        this.onDrop = onDrop;
    }

    public void install() {
        view.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            cancel();
            pressed = new Point2D(event.getSceneX(), event.getSceneY());
            // A drag in a field selects its text.
            for (Node node = event.getPickResult().getIntersectedNode();
                    node != null && !(node instanceof TextField);
                    node = node.getParent()) {
                if (rowType.isInstance(node) && event.isPrimaryButtonDown()) {
                    held = rowType.cast(node).getItem();
                }
            }
        });
        view.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> {
            pointer = new Point2D(event.getSceneX(), event.getSceneY());
            if (held != null && !dragging && pointer.distance(pressed) > SLACK) {
                dragging = true;
                start();
            }
        });
        view.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            pointer = new Point2D(event.getSceneX(), event.getSceneY());
            drop();
        });
        view.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                cancel();
            }
        });
    }

    @Override
    public void handle(long now) {
        double y = flow().sceneToLocal(pointer).getY();
        double beyond = Math.min(0, y - EDGE) + Math.max(0, y - flow().getHeight() + EDGE);
        if (beyond != 0) {
            flow().scrollPixels(beyond / 2);
        }
        aim();
    }

    private VirtualFlow<?> flow() {
        return (VirtualFlow<?>) view.lookup(".virtual-flow");
    }

    private void aim() {
        mark(false);
        target = null;
        VirtualFlow<?> flow = flow();
        double x = flow.sceneToLocal(pointer).getX();
        if (x < 0 || x > flow.getWidth() || flow.getFirstVisibleCell() == null) {
            return;
        }
        for (int i = flow.getFirstVisibleCell().getIndex();
                i <= flow.getLastVisibleCell().getIndex();
                i++) {
            R row = rowType.cast(flow.getVisibleCell(i));
            if (row != null
                    && row.getItem() != null
                    && (row.sceneToLocal(pointer).getY() >= 0 || target == null)) {
                target = row;
                below = row.sceneToLocal(pointer).getY() > row.getHeight() / 2;
            }
        }
        mark(true);
    }

    private void drop() {
        if (dragging) {
            aim();
        }
        LevelEntry moved = held;
        LevelEntry neighbour = target == null ? null : target.getItem();
        cancel();
        if (moved != null && neighbour != null && !moved.equals(neighbour)) {
            onDrop.moveBeside(moved, neighbour, below);
        }
    }

    private void cancel() {
        stop();
        mark(false);
        held = null;
        target = null;
        dragging = false;
    }

    private void mark(boolean on) {
        if (target != null) {
            target.pseudoClassStateChanged(ABOVE, on && !below);
            target.pseudoClassStateChanged(BELOW, on && below);
        }
    }
}
