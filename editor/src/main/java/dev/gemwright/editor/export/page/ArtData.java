package dev.gemwright.editor.export.page;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.engine.check.analysis.PossiblePieces;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * The tables in which {@code art.js} looks up a piece. A block's hp, tier and fuse are badges of their own, so that the
 * page does not hold a drawing for each of their combinations.
 */
record ArtData(Art art, Sprites sprites) {
    /** The player writes a longer fuse's count itself. */
    private static final int LONGEST_DRAWN_FUSE = 99;

    /** Comes after the levels' data, as it ends with the sprites that they have used. */
    Json of(List<PossiblePieces> levels) {
        List<BlockInit> blocks = all(levels, PossiblePieces::blocks);
        Map<BlockInit, Integer> mostHp = new LinkedHashMap<>();
        blocks.forEach(block -> mostHp.merge(withoutBadges(block), block.hp(), Math::max));
        int longestFuse = most(blocks, block -> Objects.requireNonNullElse(block.bombTimer(), -1));
        Members out = Form.BRIEF
                .object()
                .list("blocks", List.copyOf(mostHp.entrySet()), (most, unused) -> block(most.getKey(), most.getValue()))
                .list(
                        "overlays",
                        all(levels, PossiblePieces::overlays),
                        (overlay, unused) -> covers(List.of(cover(overlay.kind(), overlay.hp())), art.overlay(overlay)))
                .list("layers", all(levels, PossiblePieces::layers), (stack, unused) -> layers(stack))
                .put("hp", badges(most(blocks, BlockInit::hp), hp -> plain().hp(Math.max(1, hp))))
                .put("tiers", badges(most(blocks, BlockInit::tier), tier -> plain().tier(tier)))
                .put("fuses", badges(Math.min(longestFuse, LONGEST_DRAWN_FUSE), fuse -> plain().bombTimer(fuse)))
                .put("stars", upTo(1, earned -> sprites.of(art.star(earned == 1))))
                .put(
                        "hues",
                        upTo(
                                Limits.MAX_COLORS - 1,
                                color -> Json.of(art.loadedSkin().argb(color) & 0xFFFFFF)));
        return sprites.addTo(out).build();
    }

    private static <T> List<T> all(List<PossiblePieces> levels, Function<PossiblePieces, Set<T>> pieces) {
        return levels.stream().map(pieces).flatMap(Set::stream).distinct().toList();
    }

    private static int most(List<BlockInit> blocks, ToIntFunction<BlockInit> count) {
        return blocks.stream().mapToInt(count).max().orElseThrow();
    }

    private static BlockInit withoutBadges(BlockInit block) {
        return BlockInit.builder()
                .kind(block.kind())
                .color(block.color())
                .special(block.special())
                .tags(block.tags())
                .isStatic(block.isStatic())
                .build();
    }

    // A fuse moves the mark of a block's colour aside.
    private Json block(BlockInit block, int mostHp) {
        return Form.BRIEF
                .object()
                .put("block", PieceFields.BLOCK.write(block, Form.FULL))
                .put("bodies", bodies(block, mostHp))
                .put("fusedBodies", bodies(block.toBuilder().bombTimer(1).build(), mostHp))
                .put("badges", sprites.of(art.block(block).badges()))
                .build();
    }

    // Only a blocker shows its damage in its body.
    private Json bodies(BlockInit block, int mostHp) {
        int count = block.kind() == BlockKind.BLOCKER ? mostHp : 1;
        return upTo(
                count - 1,
                index -> sprites.of(
                        art.block(block.toBuilder().hp(index + 1).build()).body()));
    }

    private Json layers(List<CellLayer> stack) {
        return covers(
                stack.stream().map(layer -> cover(layer.kind(), layer.hp())).toList(), art.layers(stack));
    }

    private Json covers(List<Json> covers, Drawing drawing) {
        return Form.BRIEF
                .object()
                .put("covers", Json.of(covers))
                .put("body", sprites.of(drawing.body()))
                .put("badges", sprites.of(drawing.badges()))
                .build();
    }

    private static Json cover(String kind, int hp) {
        return Form.BRIEF.object().put("kind", kind).put("hp", hp).build();
    }

    private Json badges(int last, IntFunction<BlockInit.Builder> wearer) {
        return upTo(
                last, count -> sprites.of(art.block(wearer.apply(count).build()).badges()));
    }

    private static BlockInit.Builder plain() {
        return BlockInit.builder().color(0);
    }

    private static Json upTo(int last, IntFunction<Json> item) {
        return Json.of(IntStream.rangeClosed(0, last).mapToObj(item).toList());
    }
}
