package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;

/** Blocks, as a level places them and as they lie on a board. */
public final class BlockJson {
    private BlockJson() {}

    /** Reads a block to be placed. */
    public static BlockInit read(Node node, Area area) {
        return node.object(fields -> traits(fields, area, 1));
    }

    /** Writes a block to be placed. */
    public static JsonObject write(BlockInit block, Form form) {
        boolean colored = block.kind() == BlockKind.NORMAL || block.kind() == BlockKind.SPECIAL;
        Members out = form.object();
        Integer color = block.color();
        if (color != null && (colored || color != BlockInit.COLORLESS || form.isFull())) {
            out.put("color", color);
        }
        return out.option("kind", block.kind(), block.special() == null ? BlockKind.NORMAL : BlockKind.SPECIAL)
                .put("special", block.special(), ActionJson::writeSpecial)
                .option("hp", block.hp(), 1)
                .option("matchable", block.matchable(), colored)
                .option("static", block.isStatic(), false)
                .keywords("hitFilter", block.hitFilter(), BlockInit.DEFAULT_HIT_FILTER)
                .put("bombTimer", block.bombTimer())
                .optionalList("tags", block.tags(), (tag, unused) -> Json.of(tag))
                .option("tier", block.tier(), 0)
                .build();
    }

    /** Reads a block on a board, whose fuse may have run out. */
    static Block readLive(Node node, Area area) {
        return node.object(fields -> {
            int id = fields.required("id").integer(1, Integer.MAX_VALUE);
            int color = color(fields.required("color"));
            return Block.of(id, traits(fields, area, 0).toBuilder().color(color).build());
        });
    }

    /** Writes a block on a board. */
    public static JsonObject writeLive(Block block, Form form) {
        return form.object()
                .put("id", block.id())
                .put("color", block.color())
                .put("kind", block.kind())
                .put("special", block.special(), ActionJson::writeSpecial)
                .put("hp", block.hp())
                .put("matchable", block.matchable())
                .put("static", block.isStatic())
                .keywords("hitFilter", block.hitFilter(), BlockInit.DEFAULT_HIT_FILTER)
                .put("bombTimer", block.bombTimer())
                .optionalList("tags", block.tags(), (tag, unused) -> Json.of(tag))
                .put("tier", block.tier())
                .build();
    }

    private static BlockInit traits(Fields fields, Area area, int shortestFuse) {
        BlockInit.Builder block = BlockInit.builder();
        fields.ifPresent("color", color -> block.color(color(color)));
        fields.ifPresent("kind", kind -> block.kind(kind.keyword(BlockKind.values())));
        fields.ifPresent("special", special -> block.special(ActionJson.readSpecial(special, area)));
        block.hp(CoverJson.hp(fields));
        fields.ifPresent("matchable", matchable -> block.matchable(matchable.flag()));
        fields.ifPresent("static", fixed -> block.isStatic(fixed.flag()));
        block.hitFilter(CoverJson.hitFilter(fields, BlockInit.DEFAULT_HIT_FILTER));
        fields.ifPresent("bombTimer", fuse -> block.bombTimer(fuse.integer(shortestFuse, Limits.MAX_MOVES)));
        fields.ifPresent("tags", tags -> block.tags(tags.list(Node::text)));
        fields.ifPresent("tier", tier -> block.tier(tier.integer(0, Limits.MAX_TIER)));
        return block.build();
    }

    private static int color(Node node) {
        return node.integer(BlockInit.COLORLESS, Limits.MAX_COLORS - 1);
    }
}
