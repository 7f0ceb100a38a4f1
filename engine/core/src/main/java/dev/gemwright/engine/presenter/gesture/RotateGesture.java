package dev.gemwright.engine.presenter.gesture;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import org.jspecify.annotations.Nullable;

/** Click near the point where four cells meet. A reversed pointer turns them the other way. */
record RotateGesture(boolean clockwise, InputDevice device) implements Gesture {
    @Override
    public String instructions() {
        return "Click where four blocks meet to turn them"
                + (device == InputDevice.MOUSE
                        ? "; right-click or hold Shift to turn them back."
                        : clockwise ? " clockwise." : " anticlockwise.");
    }

    @Override
    public @Nullable Move intent(@Nullable Pointer start, Pointer now, BoardSnapshot board) {
        if (!now.isOn(board) || board.cols() < 2 || board.rows() < 2) {
            return null;
        }
        XY at = new XY(before(now.x(), board.cols()), before(now.y(), board.rows()));
        return new Move.Rotate(at, now.reversed() == clockwise ? Rotation.CCW : Rotation.CW);
    }

    private static int before(double place, int size) {
        return Math.max(0, Math.min(size - 2, (int) Math.floor(place)));
    }
}
