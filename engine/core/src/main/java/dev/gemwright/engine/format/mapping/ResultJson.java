package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.fields.CellFields;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.journal.Change;
import dev.gemwright.engine.journal.GoalDelta;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Totals;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import java.util.Map;
import java.util.TreeMap;

/** What a move did, with the board API's names. */
public final class ResultJson {
    private ResultJson() {}

    /** Writes a result with its whole journal. */
    public static JsonObject write(MoveResult result, Form form) {
        return form.object()
                .put("valid", result.valid())
                .list("steps", result.steps(), StepJson::write)
                .list("changes", result.changes(), (changes, each) -> each.list(changes, ResultJson::change))
                .numbers("region", result.region())
                .put("totals", result.totals(), ResultJson::totals)
                .objects("goalsDelta", result.goalsDelta(), ResultJson::delta)
                .put("gameOver", result.gameOver())
                .build();
    }

    private static JsonObject change(Change change, Form form) {
        Members out = form.object().put("type", change.type());
        if (change instanceof Change.BlockSet set) {
            out.put("at", set.at()).put("block", set.block(), PieceFields.LIVE_BLOCK::write);
        } else if (change instanceof Change.OverlaySet set) {
            out.put("at", set.at()).put("overlay", set.overlay(), PieceFields.OVERLAY::write);
        } else if (change instanceof Change.LayersSet set) {
            out.put("at", set.at()).list("layers", set.layers(), PieceFields.LAYER::write);
        } else if (change instanceof Change.Fittings fittings) {
            out.put("at", fittings.at()).put("cell", fittings.cell(), CellFields.LIVE::write);
        } else if (change instanceof Change.Points points) {
            out.put("at", points.at()).put("amount", points.amount());
        } else if (change instanceof Change.Goal goal) {
            out.put("at", goal.at()).put("id", goal.id()).put("amount", goal.amount());
        } else if (change instanceof Change.Time time) {
            out.put("millisLeft", time.millisLeft());
        } else if (change instanceof Change.Moves moves) {
            out.put("moveCount", moves.moveCount()).put("movesLeft", moves.movesLeft());
        }
        return out.build();
    }

    private static JsonObject totals(Totals totals, Form form) {
        return form.object()
                .put("matches", totals.matches())
                .put("blocksCleared", totals.blocksCleared())
                .put("chainDepth", totals.chainDepth())
                .put("specialsMade", totals.specialsMade())
                .put("specialsFired", totals.specialsFired())
                .put("score", totals.score())
                .put("clearedByColor", counts(totals.clearedByColor()))
                .put("clearedByTag", counts(totals.clearedByTag()))
                .build();
    }

    private static JsonObject counts(Map<?, Integer> counts) {
        Map<String, Json> sorted = new TreeMap<>();
        counts.forEach((key, count) -> sorted.put(key.toString(), Json.of(count.longValue())));
        return Json.of(sorted);
    }

    private static Members delta(GoalDelta delta, Members out) {
        return out.put("id", delta.id())
                .put("amount", delta.amount())
                .put("remaining", delta.remaining())
                .put("done", delta.done());
    }
}
