package dev.gemwright.engine.rules;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.SpecialDef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Translates between pieces and their packed forms. It only ever grows, so a state's copies share it. */
final class Catalog {
    private final Interner<SpecialDef> specials = new Interner<>("special", Blocks.MAX_SPECIALS - 1);
    private final Interner<List<String>> tagLists = new Interner<>("tags", Blocks.MAX_TAG_LISTS);
    private final Interner<String> kinds = new Interner<>("kind", Covers.MAX_KINDS);

    /** Blocks that are alike share their traits, of which a long cascade would otherwise hold a million copies. */
    private final Map<Long, BlockInit> unpacked = new HashMap<>();

    Catalog() {
        tagLists.indexOf(List.of());
    }

    int specialIndex(SpecialDef special) {
        return specials.indexOf(special) + 1;
    }

    /** The special of a block that has one. */
    SpecialDef specialOf(long block) {
        return specials.get(Blocks.special(block) - 1);
    }

    List<String> tags(int index) {
        return tagLists.get(index);
    }

    int kindIndex(String kind) {
        return kinds.indexOf(kind);
    }

    String kind(int index) {
        return kinds.get(index);
    }

    long pack(BlockInit init) {
        SpecialDef special = init.special();
        return Blocks.pack(init, special == null ? 0 : specialIndex(special), tagLists.indexOf(init.tags()));
    }

    int pack(OverlayEntry overlay) {
        return Covers.pack(overlay, kindIndex(overlay.kind()));
    }

    int pack(CellLayer layer) {
        return Covers.pack(kindIndex(layer.kind()), layer.hp(), layer.hitFilter());
    }

    static int fuseOf(BlockInit init) {
        return Objects.requireNonNullElse(init.bombTimer(), Grid.NO_FUSE);
    }

    BlockInit block(long block, int fuse) {
        BlockInit traits = unpacked.computeIfAbsent(block, this::unpack);
        return fuse == Grid.NO_FUSE
                ? traits
                : traits.toBuilder().bombTimer(fuse).build();
    }

    private BlockInit unpack(long block) {
        return BlockInit.builder()
                .color(Blocks.color(block))
                .kind(Blocks.kind(block))
                .special(Blocks.special(block) == 0 ? null : specialOf(block))
                .hp(Blocks.hp(block))
                .matchable(Blocks.isMatchable(block))
                .isStatic(Blocks.isStatic(block))
                .hitFilter(HitFilters.unpack(Blocks.ownFilter(block)))
                .tags(tags(Blocks.tags(block)))
                .tier(Blocks.tier(block))
                .build();
    }

    OverlayEntry overlay(int overlay) {
        return OverlayEntry.builder(kind(Covers.kind(overlay)))
                .hp(Covers.hp(overlay))
                .locksMove(Covers.has(overlay, Covers.LOCKS_MOVE))
                .locksMatch(Covers.has(overlay, Covers.LOCKS_MATCH))
                .absorbsClear(Covers.has(overlay, Covers.ABSORBS))
                .spreads(Covers.has(overlay, Covers.SPREADS))
                .hitFilter(HitFilters.unpack(overlay))
                .build();
    }

    CellLayer layer(int layer) {
        return CellLayer.of(kind(Covers.kind(layer)), Covers.hp(layer)).withHitFilter(HitFilters.unpack(layer));
    }
}
