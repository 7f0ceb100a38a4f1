package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.journal.FallMove;
import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.journal.RefillSpawn;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Members;

/** The events that steps list. */
final class EventJson {
    private EventJson() {}

    static Members match(MatchEvent match, Members out) {
        return out.put("shape", match.shape())
                .put("length", match.length())
                .put("orientation", match.orientation())
                .put("color", match.color())
                .places("cells", match.cells())
                .list("blocks", match.blocks(), PieceFields.LIVE_BLOCK::write)
                .put("pivot", match.pivot())
                .objects("overlays", match.overlays(), EventJson::matchedCover)
                .objects("layers", match.layers(), EventJson::matchedCover)
                .put("chainDepth", match.chainDepth())
                .put("cause", match.cause());
    }

    private static Members matchedCover(MatchEvent.Cover cover, Members out) {
        return cover(out, cover.at(), cover.kind(), "hp", cover.hp());
    }

    static Members coverHit(Step.CoverHit hit, Members out) {
        return cover(out, hit.at(), hit.kind(), "remainingHp", hit.remainingHp());
    }

    static Members cover(Members out, XY at, String kind, String hpKey, int hp) {
        return out.put("at", at).put("kind", kind).put(hpKey, hp);
    }

    static Members cleared(Step.Cleared cleared, Members out) {
        return out.put("id", cleared.id())
                .put("at", cleared.at())
                .put("block", cleared.block(), PieceFields.LIVE_BLOCK::write)
                .put("cause", cleared.cause());
    }

    static Members fall(FallMove move, Members out) {
        return journey(out, move.blockId(), move.from(), move.to()).places("path", move.path());
    }

    static Members journey(Members out, int blockId, XY from, XY to) {
        return out.put("blockId", blockId).put("from", from).put("to", to);
    }

    static Members spawn(RefillSpawn spawn, Members out) {
        return out.put("block", spawn.block(), PieceFields.LIVE_BLOCK::write)
                .put("column", spawn.column())
                .put("entry", spawn.entry())
                .put("to", spawn.to())
                .put("drop", spawn.drop())
                .put("stack", spawn.stack())
                .places("path", spawn.path());
    }
}
