package dev.gemwright.editor.design.control.editors;

import static dev.gemwright.engine.fields.PieceFields.BLOCK;

import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Terms;
import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.SpecialDef;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Controls for the fields of a block that it has a use for, and for any other that is set. */
public final class BlockEditor {

    private static final List<Option<BlockKind>> KINDS = Option.all(BlockKind.class, kind -> switch (kind) {
        case NORMAL -> "Plain block";
        case SPECIAL -> "Special";
        case INGREDIENT -> "Ingredient";
        case BLOCKER -> "Blocker";
    });

    private BlockEditor() {}

    /** For a block that enters the board in play, and so covers one cell. */
    public static void addTo(Sheet sheet, Slot<BlockInit> block) {
        addAll(sheet, block, false);
    }

    /** For a block that a level places, which may be large. */
    public static void addPlaced(Sheet sheet, Slot<BlockInit> block) {
        addAll(sheet, block, true);
    }

    private static void addAll(Sheet sheet, Slot<BlockInit> block, boolean placed) {
        Supplier<BoardConfig> rules = sheet.scope().rules();
        Slot<BlockKind> kind =
                coherent(block).part("kind", BlockInit::kind, (old, now) -> withKind(old, now, rules.get()));
        sheet.row("Kind", "Specials fire, ingredients leave by an exit, and blockers must be broken")
                .choice(kind, () -> KINDS);
        addTraits(sheet, block, placed);
        ReactionList.addSection(sheet, block);
    }

    /** All but the kind and the reactions. */
    public static void addTraits(Sheet sheet, Slot<BlockInit> any, boolean placed) {
        Slot<BlockInit> block = coherent(any);
        add(sheet, block, BlockField.MATCHABLE, BlockEditor::matchable);
        add(sheet, block, BlockField.COLOR, BlockEditor::color);
        add(sheet, block, BlockField.HIT_FILTER, BlockEditor::hitFilter);
        sheet.whenOrInUse(
                () -> block.any(one -> answersToMatches(one) || !one.colors().isEmpty()), part -> colors(part, block));
        add(sheet, block, BlockField.HP, (part, some) -> FieldRows.add(part, some, BLOCK, "damage"));
        add(sheet, block, BlockField.SPECIAL, BlockEditor::special);
        add(sheet, block, BlockField.TIER, (part, some) -> FieldRows.add(part, some, BLOCK, "tier"));
        sheet.when(() -> placed && block.all().stream().allMatch(BlockEditor::canBeLarge), part -> size(part, block));
        FieldRows.add(sheet, block, BLOCK, "");
        sheet.when(
                () -> block.any(one -> one.timer() != null),
                part -> part.row("Turns left", "The turns until its timer first reaches 0")
                        .numberOrBlank(
                                FieldRows.slot(block, BLOCK, "timerLeft"),
                                new WholeNumber("The turns left", 1, Limits.MAX_MOVES).orBlank(1),
                                "All"));
    }

    /** The slot, in which a change of one field takes off those that the format does not allow beside it. */
    private static Slot<BlockInit> coherent(Slot<BlockInit> block) {
        return block.part("", same -> same, (old, now) -> {
            BlockInit.Builder next = now.toBuilder();
            if (!canBeLarge(now)) {
                next.width(1).height(1);
            }
            if (now.timer() != null && now.bombTimer() != null) {
                next = old.timer() == null ? next.bombTimer(null) : next.timer(null);
            }
            return next.build();
        });
    }

    private static boolean canBeLarge(BlockInit block) {
        return block.kind() == BlockKind.BLOCKER && block.isStatic() && !block.matchable();
    }

    private static boolean answersToMatches(BlockInit block) {
        return block.kind() == BlockKind.BLOCKER && block.hitFilter().contains(HitType.ADJACENT);
    }

    private static void matchable(Sheet sheet, Slot<BlockInit> block) {
        sheet.row("Can be matched", "Whether it can be part of a match")
                .flag(block.part("matchable", BlockInit::matchable, BlockEditor::withMatchable));
    }

    private static void hitFilter(Sheet sheet, Slot<BlockInit> block) {
        HitChoice.addTo(sheet, FieldRows.slot(block, BLOCK, "hitFilter"), () -> block.any(BlockField::canMatch));
    }

    private static void special(Sheet sheet, Slot<BlockInit> block) {
        Slot<Optional<SpecialDef>> special =
                block.part("special", old -> Optional.ofNullable(old.special()), BlockEditor::withSpecial);
        SpecialEditor.addOptional(sheet, sheet.row("Special", "What fires when the block clears"), special);
    }

    private static void size(Sheet sheet, Slot<BlockInit> block) {
        sheet.row("Width", "The columns that it covers, from its cell to the right")
                .number(FieldRows.slot(block, BLOCK, "width"), 1, Limits.MAX_SIZE);
        sheet.row("Height", "The rows that it covers, from its cell down")
                .number(FieldRows.slot(block, BLOCK, "height"), 1, Limits.MAX_SIZE);
    }

    private static void colors(Sheet sheet, Slot<BlockInit> block) {
        List<Integer> colors = IntStream.range(0, Limits.MAX_COLORS).boxed().toList();
        Slot<Set<Integer>> chosen = block.part("colors", old -> Set.copyOf(old.colors()), BlockEditor::withColors);
        sheet.row("Match colours", "Only matches of these colours damage it. Of several, it needs one match of each")
                .ticks(chosen, Option.of(colors, Terms::color), "Any");
    }

    /** Each of several colours is struck off by one hit, so the hp follow their number. */
    private static BlockInit withColors(BlockInit block, Set<Integer> colors) {
        boolean several = colors.size() > 1 || block.colors().size() > 1;
        return block.toBuilder()
                .colors(colors.stream().sorted().toList())
                .hp(several ? Math.max(1, colors.size()) : block.hp())
                .build();
    }

    /** Adds a field's controls. Among several blocks, they pass over those that would not show the field by themselves. */
    private static void add(
            Sheet sheet, Slot<BlockInit> blocks, BlockField field, BiConsumer<Sheet, Slot<BlockInit>> build) {
        Supplier<BoardConfig> rules = sheet.scope().rules();
        Predicate<BlockInit> ofUse = block -> field.isOfUse(block, rules.get());
        Predicate<BlockInit> shows = ofUse.or(field::isSet);
        Predicate<BlockInit> edited = shows.or(block -> blocks.all().stream().noneMatch(ofUse));
        Slot<BlockInit> some = blocks.where(edited, blocks.get());
        sheet.whenOrInUse(() -> blocks.any(shows), part -> {
            build.accept(part, some);
            part.remark("note", () -> {
                List<String> remarks = some.all().stream()
                        .map(block -> field.remark(block, rules.get()))
                        .distinct()
                        .toList();
                return remarks.size() == 1 ? remarks.get(0) : "";
            });
        });
    }

    private static void color(Sheet sheet, Slot<BlockInit> block) {
        List<Option<Optional<Integer>>> first = List.of(
                new Option<>(Optional.empty(), "Dealt"), new Option<>(Optional.of(BlockInit.COLORLESS), "None"));
        List<Option<Optional<Integer>>> all =
                Terms.colorsAfter(first, sheet.scope().art());
        sheet.row("Colour", "A dealt colour is drawn at random")
                .choice(
                        FieldRows.slot(block, BLOCK, "color"),
                        () -> block.all().stream().allMatch(BlockField::isGem) ? all : all.subList(1, all.size()));
    }

    /** A block of another kind keeps only the fields that this kind has a use for. */
    private static BlockInit withKind(BlockInit block, BlockKind kind, BoardConfig rules) {
        SpecialDef special = Objects.requireNonNullElse(block.special(), SpecialDef.blast(1));
        BlockInit next = block.toBuilder()
                .kind(kind)
                .special(kind == BlockKind.SPECIAL ? special : null)
                .build();
        if (BlockField.isGem(next) != BlockField.isGem(block)) {
            next = BlockField.COLOR.reset(next);
        }
        for (BlockField field : BlockField.values()) {
            next = field.isOfUse(next, rules) ? next : field.reset(next);
        }
        return next;
    }

    /** A blocker also needs a colour to match, and to be damaged by the match. */
    private static BlockInit withMatchable(BlockInit block, boolean on) {
        BlockInit.Builder next = block.toBuilder().matchable(on);
        if (block.kind() == BlockKind.BLOCKER) {
            Set<HitType> hits = new HashSet<>(block.hitFilter());
            if (on) {
                hits.add(HitType.MATCH);
                next.color(BlockField.COLOR.isSet(block) ? block.color() : Integer.valueOf(0));
            } else {
                hits.remove(HitType.MATCH);
            }
            next.hitFilter(hits);
        }
        return next.build();
    }

    private static BlockInit withSpecial(BlockInit block, Optional<SpecialDef> special) {
        return block.toBuilder()
                .kind(block.kind() == BlockKind.SPECIAL ? BlockKind.NORMAL : block.kind())
                .special(special.orElse(null))
                .build();
    }
}
