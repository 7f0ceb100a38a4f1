package dev.gemwright.editor.design.palette;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CannonPart;
import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.StartPart;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.tools.CannonEdits;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.analysis.ColorNames;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The choice that comes with the piece in hand: its colour, the size of a hidden item, or what a cannon drops.
 *
 * @param summary what is chosen now
 */
record Variants(String caption, String summary, List<Variant> all) {
    private static final List<XY> ITEM_SIZES =
            List.of(new XY(2, 2), new XY(3, 3), new XY(3, 1), new XY(1, 3), new XY(1, 1));

    /** One item of the menu, and the part that it would put in hand. */
    record Variant(String name, Part pictured, boolean chosen, Part result) {}

    /** Empty for a piece that offers no choice. */
    static Optional<Variants> of(Part part, Level level, PieceCatalogue catalogue) {
        if (part instanceof ItemPart item) {
            return Optional.of(sizes(item));
        } else if (part instanceof CannonPart cannon) {
            return Optional.of(drops(cannon, level, catalogue));
        } else if (part instanceof BlockPart placed) {
            BlockInit block = placed.block();
            boolean gem = block.kind() == BlockKind.NORMAL && block.tags().isEmpty();
            if (!block.colors().isEmpty()) {
                return Optional.of(answeredColors(block, level));
            } else if (!gem && !Objects.equals(block.color(), BlockInit.COLORLESS)) {
                return Optional.of(ownColor(block, level));
            }
        }
        return Optional.empty();
    }

    /** A piece of the palette as it comes to hand: a cannon is loaded, and a blocker answers to colours that are dealt. */
    static Part first(Part part, Part heldBefore, Level level, PieceCatalogue catalogue) {
        if (part instanceof CannonPart) {
            return heldBefore instanceof CannonPart
                    ? heldBefore
                    : CannonEdits.dropping(level, firstDrop(heldBefore, level, catalogue));
        }
        List<Integer> dealt = level.config().dealtColors();
        if (part instanceof BlockPart placed
                && !dealt.containsAll(placed.block().colors())) {
            return answering(
                    placed.block(),
                    dealt.stream().limit(placed.block().colors().size()).toList());
        }
        return part;
    }

    private static BlockInit firstDrop(Part heldBefore, Level level, PieceCatalogue catalogue) {
        boolean wantsIngredients =
                level.config().goals().stream().anyMatch(goal -> goal.type() == GoalType.INGREDIENTS);
        Part usual = PieceCatalogue.BUILT_IN
                .piece(wantsIngredients ? "ingredient" : "egg")
                .part();
        List<Part> candidates = new ArrayList<>(List.of(heldBefore));
        level.config()
                .drops()
                .forEach(rule -> candidates.add(new BlockPart(rule.blocks().get(0))));
        candidates.add(catalogue
                .entry(usual)
                .map(Piece::part)
                .filter(CannonEdits::canDrop)
                .orElse(usual));
        Part first = Lists.first(candidates, Variants::isWorthDropping).orElseThrow();
        return ((BlockPart) first).block();
    }

    // Every spawner gives plain colours.
    private static boolean isWorthDropping(Part part) {
        return CannonEdits.canDrop(part) && !PaletteSections.isPlainColor(part);
    }

    private static Variants drops(CannonPart held, Level level, PieceCatalogue catalogue) {
        Optional<Part> dropped = held.dropped().map(BlockPart::new);
        Function<Piece, Variant> variant = piece -> new Variant(
                piece.name(),
                piece.part(),
                dropped.flatMap(catalogue::entry).equals(Optional.of(piece)),
                CannonEdits.dropping(level, ((BlockPart) piece.part()).block()));
        List<Variant> all = PaletteSections.sorted(catalogue)
                .filter(piece -> isWorthDropping(piece.part()))
                .map(variant)
                .toList();
        return new Variants(
                "Drops", dropped.map(part -> catalogue.identify(part).name()).orElse("Nothing"), all);
    }

    private static Variants sizes(ItemPart held) {
        List<Variant> all = ITEM_SIZES.stream()
                .map(size -> held.sized(size.x(), size.y()))
                .map(item -> new Variant(size(item), item, item.equals(held), item))
                .toList();
        return new Variants("Size", size(held), all);
    }

    private static String size(Part part) {
        return part.width() + " × " + part.height();
    }

    private static Variants ownColor(BlockInit block, Level level) {
        List<Variant> all = new ArrayList<>();
        Integer own = block.color();
        Part dealt = new BlockPart(block.toBuilder().color(null).build());
        all.add(new Variant("Dealt", StartPart.DEALT, own == null, dealt));
        for (int color : offered(level, Stream.ofNullable(own).toList())) {
            Part colored = new BlockPart(block.toBuilder().color(color).build());
            all.add(new Variant(ColorNames.ALL.get(color), colored, Objects.equals(own, color), colored));
        }
        return new Variants("Colour", own == null ? "Dealt" : ColorNames.ALL.get(own), all);
    }

    /** A blocker of one colour takes another. One of several gains or loses it, and keeps two. */
    private static Variants answeredColors(BlockInit block, Level level) {
        List<Integer> own = block.colors();
        List<Variant> all = new ArrayList<>();
        for (Integer color : offered(level, own)) {
            List<Integer> next = new ArrayList<>(own.size() == 1 ? List.of() : own);
            if (!next.remove(color)) {
                next.add(color);
            }
            Part result = own.size() > 1 && next.size() < 2 ? new BlockPart(block) : answering(block, next);
            all.add(new Variant(
                    ColorNames.ALL.get(color), new BlockPart(BlockInit.ofColor(color)), own.contains(color), result));
        }
        return own.size() == 1
                ? new Variants("Colour", ColorNames.ALL.get(own.get(0)), all)
                : new Variants("Colours", Integer.toString(own.size()), all);
    }

    private static Part answering(BlockInit block, List<Integer> colors) {
        boolean hpForEach =
                block.colors().size() > 1 && block.hp() == block.colors().size();
        return new BlockPart(block.toBuilder()
                .colors(colors)
                .hp(hpForEach ? colors.size() : block.hp())
                .build());
    }

    private static List<Integer> offered(Level level, List<Integer> chosen) {
        return Stream.concat(level.config().dealtColors().stream(), chosen.stream())
                .distinct()
                .sorted()
                .toList();
    }
}
