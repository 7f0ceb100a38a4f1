package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.journal.FallMove;
import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.journal.RefillSpawn;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;

/** The events that steps list. */
final class EventJson {
    private EventJson() {}

    static JsonObject match(MatchEvent match, Form form) {
        return form.object()
                .put("shape", match.shape())
                .put("length", match.length())
                .put("orientation", match.orientation())
                .put("color", match.color())
                .places("cells", match.cells())
                .list("blocks", match.blocks(), PieceFields.LIVE_BLOCK::write)
                .put("pivot", match.pivot())
                .list("overlays", match.overlays(), EventJson::matchedCover)
                .list("layers", match.layers(), EventJson::matchedCover)
                .put("chainDepth", match.chainDepth())
                .put("cause", match.cause())
                .build();
    }

    private static JsonObject matchedCover(MatchEvent.Cover cover, Form form) {
        return cover(form, cover.at(), cover.kind(), "hp", cover.hp());
    }

    static JsonObject coverHit(Step.CoverHit hit, Form form) {
        return cover(form, hit.at(), hit.kind(), "remainingHp", hit.remainingHp());
    }

    static JsonObject cover(Form form, XY at, String kind, String hpKey, int hp) {
        return form.object().put("at", at).put("kind", kind).put(hpKey, hp).build();
    }

    static JsonObject cleared(Step.Cleared cleared, Form form) {
        return form.object()
                .put("id", cleared.id())
                .put("at", cleared.at())
                .put("block", cleared.block(), PieceFields.LIVE_BLOCK::write)
                .put("cause", cleared.cause())
                .build();
    }

    static JsonObject fall(FallMove move, Form form) {
        return journey(form, move.blockId(), move.from(), move.to())
                .places("path", move.path())
                .build();
    }

    static Members journey(Form form, int blockId, XY from, XY to) {
        return form.object().put("blockId", blockId).put("from", from).put("to", to);
    }

    static JsonObject spawn(RefillSpawn spawn, Form form) {
        return form.object()
                .put("block", spawn.block(), PieceFields.LIVE_BLOCK::write)
                .put("column", spawn.column())
                .put("entry", spawn.entry())
                .put("to", spawn.to())
                .put("drop", spawn.drop())
                .put("stack", spawn.stack())
                .places("path", spawn.path())
                .build();
    }
}
