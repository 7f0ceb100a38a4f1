package dev.gemwright.web;

import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.animation.Frame;
import dev.gemwright.engine.presenter.drawing.Pose;
import dev.gemwright.engine.tree.Form;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSWeakMap;

/** Passes the pieces of a frame to JavaScript, as plain values. */
final class ScriptPieces {
    /** A piece is converted once, and not in every frame. A viewer can key its own cache by the value. */
    private static final JSWeakMap<Object, JSObject> VALUES = new JSWeakMap<>();

    private ScriptPieces() {}

    /** As {@code presenter.d.ts} declares it. */
    public interface Target extends JSObject {
        void layers(JSObject layers, int x, int y);

        void overlay(JSObject overlay, int x, int y);

        void block(JSObject block, double x, double y, double scale, double turn, double opacity, boolean aloft);
    }

    static void send(Frame frame, Target target) {
        for (int i = 0; i < frame.cells().size(); i++) {
            XY at = frame.place(i);
            List<CellLayer> layers = frame.cells().get(i).layers();
            if (!layers.isEmpty()) {
                target.layers(value(layers, () -> Form.FULL.list(layers, PieceFields.LAYER::write)), at.x(), at.y());
            }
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
