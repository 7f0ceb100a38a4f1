package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.fields.MoveFields;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A legal move with its prediction. */
public final class PredictedMoveJson {
    private static final Map<String, String> RENAMED = Map.of("type", "kind", "at", "a", "cells", "path");

    private PredictedMoveJson() {}

    /** Writes a legal move with its prediction; whatever its kind, {@code a} is its first cell. */
    public static JsonObject write(PredictedMove predicted, Form form) {
        Move move = predicted.move();
        Members out = form.object().put("kind", move.type()).put("a", firstCell(move));
        MoveFields.MOVE
                .write(move, form)
                .members()
                .forEach((key, value) -> out.put(RENAMED.getOrDefault(key, key), value));
        return out.put("shape", predicted.shape())
                .put("length", predicted.length())
                .put("value", predicted.value())
                .build();
    }

    private static @Nullable XY firstCell(Move move) {
        if (move instanceof Move.Path path) {
            return path.cells().get(0);
        } else if (move instanceof Move.ShiftRow shift) {
            return new XY(0, shift.row());
        }
        return move instanceof Move.ShiftColumn shift ? new XY(shift.col(), 0) : null;
    }
}
