package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;
import java.util.Set;

/** Overlays and layers. Their {@code hp} is always written, since the board API has no default for it. */
public final class CoverJson {
    private CoverJson() {}

    /** Reads an overlay. */
    public static OverlayEntry readOverlay(Node node) {
        return node.object(
                fields -> OverlayEntry.builder(fields.required("kind").text())
                        .hp(hp(fields))
                        .locksMove(fields.optional("locksMove", Node::flag, false))
                        .locksMatch(fields.optional("locksMatch", Node::flag, false))
                        .absorbsClear(fields.optional("absorbsClear", Node::flag, false))
                        .hitFilter(hitFilter(fields, OverlayEntry.DEFAULT_HIT_FILTER))
                        .spreads(fields.optional("spreads", Node::flag, false))
                        .build());
    }

    /** Writes an overlay. */
    public static JsonObject writeOverlay(OverlayEntry overlay, Form form) {
        return form.object()
                .put("kind", overlay.kind())
                .put("hp", overlay.hp())
                .option("locksMove", overlay.locksMove(), false)
                .option("locksMatch", overlay.locksMatch(), false)
                .option("absorbsClear", overlay.absorbsClear(), false)
                .keywords("hitFilter", overlay.hitFilter(), OverlayEntry.DEFAULT_HIT_FILTER)
                .option("spreads", overlay.spreads(), false)
                .build();
    }

    /** Reads a layer. */
    public static CellLayer readLayer(Node node) {
        return node.object(fields -> CellLayer.of(fields.required("kind").text(), hp(fields))
                .withHitFilter(hitFilter(fields, CellLayer.DEFAULT_HIT_FILTER)));
    }

    /** Writes a layer. */
    public static JsonObject writeLayer(CellLayer layer, Form form) {
        return form.object()
                .put("kind", layer.kind())
                .put("hp", layer.hp())
                .keywords("hitFilter", layer.hitFilter(), CellLayer.DEFAULT_HIT_FILTER)
                .build();
    }

    static int hp(Fields fields) {
        return fields.optional("hp", hp -> hp.integer(1, Limits.MAX_HP), 1);
    }

    static Set<HitType> hitFilter(Fields fields, Set<HitType> fallback) {
        return fields.optional(
                "hitFilter", hits -> Set.copyOf(hits.list(hit -> hit.keyword(HitType.values()))), fallback);
    }
}
