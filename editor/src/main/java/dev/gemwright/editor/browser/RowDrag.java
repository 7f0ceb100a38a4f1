package dev.gemwright.editor.browser;

import javafx.animation.AnimationTimer;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Reorders rows by dragging. A line shows where the level will go, and the list scrolls near its ends. */
final class RowDrag extends AnimationTimer {
    private static final PseudoClass ABOVE = PseudoClass.getPseudoClass("drop-above");
    private static final PseudoClass BELOW = PseudoClass.getPseudoClass("drop-below");
    private static final double EDGE = 24;
    private static final double SLACK = 6;

    private final LevelList list;
    private final BrowserActions actions;
    private Point2D pressed = Point2D.ZERO;
    private Point2D pointer = Point2D.ZERO;
    private @Nullable LevelEntry held;
    private @Nullable LevelRow target;
    private boolean dragging;
    private boolean below;

    RowDrag(LevelList list, BrowserActions actions) {
        this.list = list;
        this.actions = actions;
    }

    void install() {
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            cancel();
            pressed = new Point2D(event.getX(), event.getY());
            for (Node node = event.getPickResult().getIntersectedNode(); node != null; node = node.getParent()) {
                if (node instanceof LevelRow row && event.isPrimaryButtonDown()) {
                    held = row.getItem();
                }
            }
        });
        list.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> {
            pointer = new Point2D(event.getX(), event.getY());
            if (held != null && !dragging && pointer.distance(pressed) > SLACK) {
                dragging = true;
                start();
            }
        });
        list.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            pointer = new Point2D(event.getX(), event.getY());
            drop();
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                cancel();
            }
        });
    }

    @Override
    public void handle(long now) {
        double beyond = Math.min(0, pointer.getY() - EDGE) + Math.max(0, pointer.getY() - list.getHeight() + EDGE);
        if (beyond != 0) {
            list.scrollBy(beyond / 2);
        }
        aim();
    }

    private void aim() {
        mark(false);
        target = null;
        if (pointer.getX() < 0 || pointer.getX() > list.getWidth()) {
            return;
        }
        for (LevelRow row : list.visibleRows()) {
            double y = row.sceneToLocal(list.localToScene(pointer)).getY();
            if (y >= 0 || target == null) {
                target = row;
                below = y > row.getHeight() / 2;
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
        if (moved != null && neighbour != null) {
            actions.moveBeside(moved, neighbour, below);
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
