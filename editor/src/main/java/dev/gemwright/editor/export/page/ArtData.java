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
import dev.gemwright.engine.model.OverlayEntry;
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
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
        List<String> topKinds = stacks.stream()
                .map(stack -> stack.get(stack.size() - 1).kind())
                .distinct()
                .toList();
        List<HiddenItem> items = cells.stream()
                .map(PlacedCell::item)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        Json hues =
                upTo(Limits.MAX_COLORS - 1, color -> Json.of(art.loadedSkin().argb(color) & 0xFFFFFF));
        List<OverlayEntry> overlays = all(possible, PossiblePieces::overlays);
        Function<OverlayEntry, Json> covered =
                overlay -> covers(List.of(cover(overlay.kind(), overlay.hp())), art.overlay(overlay));
        Members out = Members.brief()
                .each("blocks", grouped(blocks, ArtData::withoutBadges), this::block)
                .each("counts", grouped(blocks, Footprint::of), this::counts)
                .each("overlays", overlays, covered)
                .each("layers", stacks, this::layers)
                .each("layerBadges", topKinds, kind -> layerBadges(kind, mostHits))
                .each("items", items, this::item)
                .put("walls", walls(cells))
                .put("stars", upTo(1, earned -> sprites.of(art.star(earned == 1))))
                .put("hues", hues);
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

    /** The highest of a number among the blocks; -1 if none has it. */
    private static int most(List<BlockInit> blocks, Function<BlockInit, @Nullable Integer> count) {
        return blocks.stream().map(count).filter(Objects::nonNull).reduce(-1, Math::max);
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
        return Members.brief()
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
        IntFunction<BlockInit> withHp = hp -> block.toBuilder().hp(hp).build();
        return upTo(
                mostHp - 1,
                index -> sprites.of(art.block(withHp.apply(index + 1)).body()));
    }

    /** The badges of these blocks, which have one size. */
    private Json counts(List<BlockInit> blocks) {
        BlockInit first = blocks.get(0);
        BlockInit plain = BlockInit.builder()
                .kind(BlockKind.BLOCKER)
                .width(first.width())
                .height(first.height())
                .build();
        int longestFuse = most(blocks, BlockInit::bombTimer);
        int longestTimer = Math.max(most(blocks, BlockInit::timer), most(blocks, BlockInit::timerLeft));
        return Members.brief()
                .put("width", first.width())
                .put("height", first.height())
                .put("hp", badges(plain, most(blocks, BlockInit::hp), (block, hp) -> block.hp(Math.max(1, hp))))
                .put("tiers", badges(plain, most(blocks, BlockInit::tier), BlockInit.Builder::tier))
                .put("fuses", badges(plain, Math.min(longestFuse, LONGEST_DRAWN_FUSE), BlockInit.Builder::bombTimer))
                .put(
                        "timers",
                        badges(plain, Math.min(longestTimer, Badges.LONGEST_TIMER + 1), BlockInit.Builder::timer))
                .build();
    }

    private Json layers(List<CellLayer> stack) {
        return covers(
                stack.stream().map(layer -> cover(layer.kind(), layer.hp())).toList(),
                art.layers(stack).body());
    }

    /** The badges of a stack with this kind on top, by the hits that it takes. */
    private Json layerBadges(String kind, int mostHits) {
        IntFunction<Drawing> layer = hits -> art.layer(CellLayer.of(kind, Math.max(1, hits)));
        Json byHits = upTo(mostHits, hits -> sprites.of(layer.apply(hits).badges()));
        return Members.brief().put("kind", kind).put("byHits", byHits).build();
    }

    private Json covers(List<Json> covers, Drawing drawing) {
        return Members.brief()
                .put("covers", Json.of(covers))
                .put("body", sprites.of(drawing.body()))
                .put("badges", sprites.of(drawing.badges()))
                .build();
    }

    private static Json cover(String kind, int hp) {
        return Members.brief().put("kind", kind).put("hp", hp).build();
    }

    private Json item(HiddenItem item) {
        return Members.brief()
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

    private Json badges(BlockInit plain, int last, BiFunction<BlockInit.Builder, Integer, BlockInit.Builder> with) {
        IntFunction<BlockInit> wearer =
                count -> with.apply(plain.toBuilder(), count).build();
        return upTo(last, count -> sprites.of(art.block(wearer.apply(count)).badges()));
    }

    private static Json upTo(int last, IntFunction<Json> item) {
        return Json.of(IntStream.rangeClosed(0, last).mapToObj(item).toList());
    }
}
