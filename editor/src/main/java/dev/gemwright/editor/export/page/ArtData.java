package dev.gemwright.editor.export.page;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.builtin.Badges;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.Footprint;
import dev.gemwright.engine.check.analysis.PossiblePieces;
import dev.gemwright.engine.fields.CellFields;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The tables in which {@code art.js} looks up a piece. What can change apart from the rest, such as a block's hp, timer
 * and colours, has sprites of its own, so that the page does not hold a drawing for each combination.
 */
record ArtData(Art art, Sprites sprites) {
    /** The player writes a longer fuse's count itself. */
    private static final int LONGEST_DRAWN_FUSE = 99;

    private record ColorMark(int color, int index, int count) {}

    /** Comes after the levels' data, as it ends with the sprites that they have used. */
    Json of(List<PossiblePieces> possible, List<Level> levels) {
        List<BlockInit> blocks = all(possible, PossiblePieces::blocks);
        List<List<CellLayer>> stacks = all(possible, PossiblePieces::layers);
        int mostHits =
                possible.stream().mapToInt(PossiblePieces::mostLayerHits).max().orElse(0);
        List<PlacedCell> cells =
                levels.stream().flatMap(level -> level.cells().stream()).toList();
        Members out = Form.BRIEF
                .object()
                .list("blocks", grouped(blocks, ArtData::withoutBadges), (alike, unused) -> block(alike))
                .list("counts", grouped(blocks, Footprint::of), (alike, unused) -> counts(alike))
                .list(
                        "overlays",
                        all(possible, PossiblePieces::overlays),
                        (overlay, unused) -> covers(List.of(cover(overlay.kind(), overlay.hp())), art.overlay(overlay)))
                .list("layers", stacks, (stack, unused) -> layers(stack))
                .list(
                        "layerBadges",
                        stacks.stream()
                                .map(stack -> stack.get(stack.size() - 1).kind())
                                .distinct()
                                .toList(),
                        (kind, unused) -> layerBadges(kind, mostHits))
                .list(
                        "items",
                        cells.stream()
                                .map(PlacedCell::item)
                                .filter(Objects::nonNull)
                                .distinct()
                                .toList(),
                        (item, unused) -> item(item))
                .put("walls", walls(cells))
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

    private static List<List<BlockInit>> grouped(List<BlockInit> blocks, Function<BlockInit, Object> key) {
        Map<Object, List<BlockInit>> groups =
                blocks.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
        return List.copyOf(groups.values());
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
                .width(block.width())
                .height(block.height())
                .build();
    }

    // A fuse moves the mark of a block's colour aside.
    private Json block(List<BlockInit> alike) {
        BlockInit block = withoutBadges(alike.get(0));
        int mostHp = most(alike, BlockInit::hp);
        Map<String, Json> marks = new LinkedHashMap<>();
        alike.stream()
                .flatMap(each -> colorMarks(each.colors()))
                .distinct()
                .forEach(mark -> marks.put(
                        mark.color() + "," + mark.index() + "," + mark.count(),
                        sprites.of(art.colorMark(block, mark.color(), mark.index(), mark.count()))));
        return Form.BRIEF
                .object()
                .put("block", PieceFields.BLOCK.write(block, Form.FULL))
                .put("bodies", bodies(block, mostHp))
                .put("fusedBodies", bodies(block.toBuilder().bombTimer(1).build(), mostHp))
                .put("colorMarks", Json.of(marks))
                .put("badges", sprites.of(art.block(block).badges()))
                .build();
    }

    /** Each place that each of these colours can have, as the others are struck off. */
    private static Stream<ColorMark> colorMarks(List<Integer> colors) {
        List<ColorMark> marks = new ArrayList<>();
        for (int i = 0; i < colors.size(); i++) {
            for (int before = 0; before <= i; before++) {
                for (int after = 0; after < colors.size() - i; after++) {
                    marks.add(new ColorMark(colors.get(i), before, before + 1 + after));
                }
            }
        }
        return marks.stream();
    }

    private Json bodies(BlockInit block, int mostHp) {
        return upTo(
                mostHp - 1,
                index -> sprites.of(
                        art.block(block.toBuilder().hp(index + 1).build()).body()));
    }

    /** The badges of these blocks, which have one size. */
    private Json counts(List<BlockInit> blocks) {
        BlockInit first = blocks.get(0);
        BlockInit plain = BlockInit.builder()
                .kind(BlockKind.BLOCKER)
                .width(first.width())
                .height(first.height())
                .build();
        int longestFuse = most(blocks, block -> Objects.requireNonNullElse(block.bombTimer(), -1));
        int longestTimer = most(
                blocks,
                block -> Math.max(
                        Objects.requireNonNullElse(block.timer(), -1),
                        Objects.requireNonNullElse(block.timerLeft(), -1)));
        return Form.BRIEF
                .object()
                .put("width", first.width())
                .put("height", first.height())
                .put(
                        "hp",
                        badges(
                                most(blocks, BlockInit::hp),
                                hp -> plain.toBuilder().hp(Math.max(1, hp))))
                .put(
                        "tiers",
                        badges(
                                most(blocks, BlockInit::tier),
                                tier -> plain.toBuilder().tier(tier)))
                .put(
                        "fuses",
                        badges(
                                Math.min(longestFuse, LONGEST_DRAWN_FUSE),
                                fuse -> plain.toBuilder().bombTimer(fuse)))
                .put(
                        "timers",
                        badges(
                                Math.min(longestTimer, Badges.LONGEST_TIMER + 1),
                                turns -> plain.toBuilder().timer(turns)))
                .build();
    }

    private Json layers(List<CellLayer> stack) {
        return covers(
                stack.stream().map(layer -> cover(layer.kind(), layer.hp())).toList(),
                art.layers(stack).body());
    }

    /** The badges of a stack with this kind on top, by the hits that it takes. */
    private Json layerBadges(String kind, int mostHits) {
        return Form.BRIEF
                .object()
                .put("kind", kind)
                .put(
                        "byHits",
                        upTo(
                                mostHits,
                                hits -> sprites.of(art.layer(CellLayer.of(kind, Math.max(1, hits)))
                                        .badges())))
                .build();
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

    private Json item(HiddenItem item) {
        return Form.BRIEF
                .object()
                .put("item", CellFields.ITEM.write(item, Form.FULL))
                .put("body", sprites.of(art.item(item)))
                .build();
    }

    /** By hp, where 0 stands for a wall that nothing breaks: upright, then lying. */
    private Json walls(List<PlacedCell> cells) {
        int mostHp = cells.stream()
                .flatMap(cell -> Stream.of(cell.wallRight(), cell.wallBelow()))
                .filter(Objects::nonNull)
                .mapToInt(wall -> Objects.requireNonNullElse(wall.hp(), 0))
                .max()
                .orElse(-1);
        return upTo(
                mostHp, hp -> upTo(1, side -> sprites.of(art.wall(hp == 0 ? Wall.LASTING : Wall.of(hp), side == 1))));
    }

    private Json badges(int last, IntFunction<BlockInit.Builder> wearer) {
        return upTo(
                last, count -> sprites.of(art.block(wearer.apply(count).build()).badges()));
    }

    private static Json upTo(int last, IntFunction<Json> item) {
        return Json.of(IntStream.rangeClosed(0, last).mapToObj(item).toList());
    }
}
