package dev.gemwright.engine.presenter;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.drawing.Pen;
import dev.gemwright.engine.presenter.gesture.GestureMode;
import dev.gemwright.engine.presenter.gesture.Gestures;
import dev.gemwright.engine.presenter.gesture.Pointer;
import dev.gemwright.engine.presenter.marks.MoveMarks;
import org.jspecify.annotations.Nullable;

/** Plays a game by keys: it moves a pointer from cell to cell, and presses it. */
public final class KeyCursor {
    private final GamePresenter game;
    private @Nullable XY cell;

    public KeyCursor(GamePresenter game) {
        this.game = game;
    }

    /** The first step only shows the cursor. A block that is held is dragged along. */
    public void step(int dx, int dy) {
        BoardSnapshot board = game.session().state();
        int margin = turns() ? 2 : 1;
        XY to = cell == null ? new XY(board.cols() / 2, board.rows() / 2) : cell.plus(dx, dy);
        cell = new XY(
                Math.max(0, Math.min(board.cols() - margin, to.x())),
                Math.max(0, Math.min(board.rows() - margin, to.y())));
        game.drag(pointer(cell));
    }

    /** Takes hold of the block where moves are dragged, or lets go of it. Anywhere else it is a click. */
    public void confirm() {
        if (cell == null) {
            step(0, 0);
            return;
        }
        Gestures gestures = game.gestures();
        boolean holds = gestures.held() != null;
        if (!holds) {
            game.press(pointer(cell));
        }
        if (holds
                || gestures.held() == null
                || gestures.booster() != null
                || turns()
                || gestures.mode() == GestureMode.TAP) {
            game.release(pointer(cell));
        }
    }

    /** For when a real pointer takes over. */
    public void hide() {
        cell = null;
    }

    /** The cell that it is on, while it shows. */
    public @Nullable XY cell() {
        return cell;
    }

    public void draw(Pen pen) {
        if (cell != null && game.isOpen() && !turns()) {
            new MoveMarks(pen, game.session()).show(new Move.Tap(cell));
        }
    }

    private boolean turns() {
        return game.gestures().mode().rotates() && game.gestures().booster() == null;
    }

    private Pointer pointer(XY at) {
        // A turn is aimed at the corner, from just inside the cell.
        double offset = turns() ? 0.49 : 0;
        return new Pointer(at.x() + offset, at.y() + offset);
    }
}
