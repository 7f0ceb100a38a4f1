package dev.gemwright.web;

import dev.gemwright.engine.fields.CellFields;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.animation.Frame;
import dev.gemwright.engine.presenter.drawing.Pose;
import dev.gemwright.engine.tree.Form;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSWeakMap;

/** Passes the pieces of a frame to JavaScript, as plain values. */
final class ScriptPieces {
    /** A piece is converted once, and not in every frame. A viewer can key its own cache by the value. */
    private static final JSWeakMap<Object, JSObject> VALUES = new JSWeakMap<>();

    private ScriptPieces() {}

    /** As {@code gemwright.d.ts} declares it. */
    public interface Target extends JSObject {
        void layers(JSObject layers, int x, int y);

        void overlay(JSObject overlay, int x, int y);

        void item(JSObject item, int x, int y);

        void wall(JSObject wall, int x, int y, boolean below);

        void cannon(int queued, int x, int y);

        void block(JSObject block, double x, double y, double scale, double turn, double opacity, boolean aloft);
    }

    static void send(Frame frame, Target target) {
        for (int i = 0; i < frame.cells().size(); i++) {
            XY at = frame.place(i);
            List<CellLayer> layers = frame.cells().get(i).layers();
            if (!layers.isEmpty()) {
                target.layers(value(layers, () -> Form.FULL.list(layers, PieceFields.LAYER::write)), at.x(), at.y());
            }
            sendFittings(frame.cells().get(i).state(), at, target);
            OverlayEntry overlay = frame.cells().get(i).overlay();
            if (overlay != null) {
                target.overlay(value(overlay, () -> PieceFields.OVERLAY.write(overlay, Form.FULL)), at.x(), at.y());
            }
        }
        for (Frame.PosedBlock posed : frame.blocks()) {
            Pose pose = posed.pose();
            target.block(
                    of(posed.block().init()),
                    pose.x(),
                    pose.y(),
                    pose.scale(),
                    pose.turn(),
                    pose.opacity(),
                    pose.aloft());
        }
    }

    private static void sendFittings(CellState cell, XY at, Target target) {
        HiddenItem item = cell.item();
        if (item != null) {
            target.item(value(item, () -> CellFields.ITEM.write(item, Form.FULL)), at.x(), at.y());
        }
        Cannon cannon = cell.cannon();
        if (cannon != null) {
            target.cannon(cannon.queue().size(), at.x(), at.y());
        }
        sendWall(cell.wallRight(), at, false, target);
        sendWall(cell.wallBelow(), at, true, target);
    }

    private static void sendWall(@Nullable Wall wall, XY at, boolean below, Target target) {
        if (wall != null) {
            target.wall(value(wall, () -> CellFields.WALL.write(wall, Form.FULL)), at.x(), at.y(), below);
        }
    }

    static JSObject of(BlockInit block) {
        return value(block, () -> PieceFields.BLOCK.write(block, Form.FULL));
    }

    private static JSObject value(Object piece, Supplier<Json> json) {
        if (!VALUES.has(piece)) {
            VALUES.set(piece, JsValues.toJs(json.get()));
        }
        return VALUES.get(piece);
    }
}
