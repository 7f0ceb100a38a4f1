package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves, as played and as predicted. */
public final class MoveJson {
    private static final List<String> TYPES =
            List.of("swap", "tap", "path", "rotate", "shiftRow", "shiftColumn", "action", "endTurn", "addMoves");

    private MoveJson() {}

    /** Reads a move, which may be one that no board allows. */
    public static Move read(Node node) {
        Area area = Area.ANYWHERE;
        return node.object(fields -> switch (fields.required("type").word(TYPES)) {
            case "swap" -> new Move.Swap(area.place(fields.required("a")), area.place(fields.required("b")));
            case "tap" -> new Move.Tap(area.place(fields.required("at")));
            case "path" -> new Move.Path(fields.required("cells").list(area::place));
            case "rotate" ->
                new Move.Rotate(
                        area.place(fields.required("at")),
                        fields.optional("dir", dir -> dir.keyword(Rotation.values()), Rotation.CW));
            case "shiftRow" -> new Move.ShiftRow(area.row(fields.required("row")), distance(fields));
            case "shiftColumn" -> new Move.ShiftColumn(area.column(fields.required("col")), distance(fields));
            case "action" -> new Move.Apply(ActionJson.read(fields.required("action"), area));
            case "endTurn" -> new Move.EndTurn();
            default -> new Move.AddMoves(fields.required("count").integer(0, Limits.MAX_MOVES));
        });
    }

    /** Writes a move. */
    public static JsonObject write(Move move, Form form) {
        return details(form.object().put("type", move.type()), move, "at", "cells")
                .build();
    }

    /** Writes a legal move with its prediction; whatever its kind, {@code a} is its first cell. */
    public static JsonObject writePredicted(PredictedMove predicted, Form form) {
        Move move = predicted.move();
        return details(form.object().put("kind", move.type()).put("a", firstCell(move), Area::write), move, "a", "path")
                .put("shape", predicted.shape())
                .put("length", predicted.length())
                .put("value", predicted.value())
                .build();
    }

    private static Members details(Members out, Move move, String atKey, String pathKey) {
        if (move instanceof Move.Swap swap) {
            out.put("a", swap.a(), Area::write).put("b", swap.b(), Area::write);
        } else if (move instanceof Move.Tap tap) {
            out.put(atKey, tap.at(), Area::write);
        } else if (move instanceof Move.Path path) {
            out.list(pathKey, path.cells(), Area::write);
        } else if (move instanceof Move.Rotate rotate) {
            out.put(atKey, rotate.at(), Area::write).put("dir", rotate.dir());
        } else if (move instanceof Move.ShiftRow shift) {
            out.put("row", shift.row()).put("by", shift.by());
        } else if (move instanceof Move.ShiftColumn shift) {
            out.put("col", shift.col()).put("by", shift.by());
        } else if (move instanceof Move.Apply apply) {
            out.put("action", apply.action(), ActionJson::write);
        } else if (move instanceof Move.AddMoves add) {
            out.put("count", add.count());
        }
        return out;
    }

    private static @Nullable XY firstCell(Move move) {
        if (move instanceof Move.Path path) {
            return path.cells().get(0);
        } else if (move instanceof Move.ShiftRow shift) {
            return new XY(0, shift.row());
        }
        return move instanceof Move.ShiftColumn shift ? new XY(shift.col(), 0) : null;
    }

    private static int distance(Fields fields) {
        return fields.required("by").integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }
}
