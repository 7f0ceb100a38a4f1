package dev.gemwright.editor.design.control.editors;

import static dev.gemwright.engine.fields.PieceFields.BLOCK;

import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Terms;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.SpecialDef;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Controls for the fields of a block that it has a use for, and for any other that is set. */
public final class BlockEditor {

    private static final List<Option<BlockKind>> KINDS = Option.all(BlockKind.class, kind -> switch (kind) {
        case NORMAL -> "Plain block";
        case SPECIAL -> "Special";
        case INGREDIENT -> "Ingredient";
        case BLOCKER -> "Blocker";
    });

    private BlockEditor() {}

    public static void addTo(Sheet sheet, Slot<BlockInit> block) {
        sheet.row("Kind", "Specials fire, ingredients leave by an exit, and blockers must be broken")
                .choice(
                        block.part(
                                "kind",
                                BlockInit::kind,
                                (old, kind) -> withKind(
                                        old, kind, sheet.scope().rules().get())),
                        () -> KINDS);
        addTraits(sheet, block);
    }

    /** All but the kind. */
    public static void addTraits(Sheet sheet, Slot<BlockInit> block) {
        add(
                sheet,
                block,
                BlockField.MATCHABLE,
                (part, some) -> part.row("Can be matched", "Whether it can be part of a match")
                        .flag(some.part("matchable", BlockInit::matchable, BlockEditor::withMatchable)));
        add(sheet, block, BlockField.COLOR, BlockEditor::color);
        add(
                sheet,
                block,
                BlockField.HIT_FILTER,
                (part, some) -> HitChoice.addTo(
                        part,
                        FieldRows.slot(some, BLOCK, "hitFilter"),
                        () -> some.all().stream().anyMatch(BlockField::canMatch)));
        add(sheet, block, BlockField.HP, (part, some) -> FieldRows.add(part, some, BLOCK, "damage"));
        add(
                sheet,
                block,
                BlockField.SPECIAL,
                (part, some) -> SpecialEditor.addOptional(
                        part,
                        part.row("Special", "What fires when the block clears"),
                        some.part("special", old -> Optional.ofNullable(old.special()), BlockEditor::withSpecial)));
        add(sheet, block, BlockField.TIER, (part, some) -> FieldRows.add(part, some, BLOCK, "tier"));
        FieldRows.add(sheet, block, BLOCK, "");
    }

    /** Adds a field's controls. Among several blocks, they pass over those that would not show the field by themselves. */
    private static void add(
            Sheet sheet, Slot<BlockInit> blocks, BlockField field, BiConsumer<Sheet, Slot<BlockInit>> build) {
        Supplier<BoardConfig> rules = sheet.scope().rules();
        Predicate<BlockInit> ofUse = block -> field.isOfUse(block, rules.get());
        Predicate<BlockInit> shows = ofUse.or(field::isSet);
        Predicate<BlockInit> edited = shows.or(block -> blocks.all().stream().noneMatch(ofUse));
        Slot<BlockInit> some =
                blocks.within("", block -> Optional.of(block).filter(edited), (old, now) -> now, blocks.get());
        sheet.whenOrInUse(() -> blocks.all().stream().anyMatch(shows), part -> {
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
        List<Option<Optional<Integer>>> all = Terms.colorsAfter(
                List.of(
                        new Option<>(Optional.empty(), "Dealt"),
                        new Option<>(Optional.of(BlockInit.COLORLESS), "None")),
                sheet.scope().art());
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
