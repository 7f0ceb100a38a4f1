package dev.gemwright.editor.design.control;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.SpecialDef;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Controls for every field of a block. */
public final class BlockEditor {
    private static final int USUAL_FUSE = 10;
    private static final List<Option<BlockKind>> KINDS = Option.all(BlockKind.class, kind -> switch (kind) {
        case NORMAL -> "Plain block";
        case SPECIAL -> "Special";
        case INGREDIENT -> "Ingredient";
        case BLOCKER -> "Blocker";
    });

    private BlockEditor() {}

    public static void addTo(Sheet sheet, Slot<BlockInit> block) {
        sheet.row("Kind", "Specials fire, ingredients leave by an exit, and blockers must be broken")
                .choice(block.part("kind", BlockInit::kind, BlockEditor::withKind), () -> KINDS);
        addTraits(sheet, block);
    }

    /** All but the kind. */
    public static void addTraits(Sheet sheet, Slot<BlockInit> block) {
        color(sheet, block);
        SpecialEditor.addOptional(
                sheet,
                sheet.row("Special", "What fires when the block clears"),
                block.part("special", old -> Optional.ofNullable(old.special()), BlockEditor::withSpecial));
        sheet.row("HP", "The hits that it takes to clear")
                .number(field(block, "hp", BlockInit::hp, BlockInit.Builder::hp), 1, Limits.MAX_HP);
        sheet.when(
                () -> block.all().stream().anyMatch(any -> any.kind() == BlockKind.BLOCKER),
                part -> CoverEditor.hits(
                        part, field(block, "hitFilter", BlockInit::hitFilter, BlockInit.Builder::hitFilter)));
        sheet.row("Fuse", "The level is lost unless the block is cleared within this many moves")
                .numberOrBlank(
                        field(
                                block,
                                "bombTimer",
                                old -> Optional.ofNullable(old.bombTimer()),
                                (next, fuse) -> next.bombTimer(fuse.orElse(null))),
                        new WholeNumber("The fuse", 1, Limits.MAX_MOVES).orBlank(USUAL_FUSE),
                        "None");
        sheet.row("Merge tier", "How far the block has been merged already, from 0")
                .number(field(block, "tier", BlockInit::tier, BlockInit.Builder::tier), 0, Limits.MAX_TIER);
        sheet.row("Can be matched", "Whether it can be part of a match")
                .flag(field(block, "matchable", BlockInit::matchable, BlockInit.Builder::matchable));
        sheet.row("Stays put", "It neither falls nor can be moved")
                .flag(field(block, "static", BlockInit::isStatic, BlockInit.Builder::isStatic));
        ListControls<String> tags =
                new ListControls<>(sheet, field(block, "tags", BlockInit::tags, BlockInit.Builder::tags), "tag");
        tags.items(
                "",
                (part, tag, index) -> part.row("Tag", "A label that goals can count; the first names the piece")
                        .text(tag)
                        .then(tags.remover(index)));
        tags.adder(old -> "tag" + (old.size() + 1));
    }

    private static void color(Sheet sheet, Slot<BlockInit> block) {
        List<Option<Optional<Integer>>> all = Terms.colorsAfter(
                List.of(
                        new Option<>(Optional.empty(), "Dealt"),
                        new Option<>(Optional.of(BlockInit.COLORLESS), "None")),
                sheet.scope().art());
        sheet.row("Colour", "A dealt colour is drawn at random")
                .choice(
                        field(
                                block,
                                "color",
                                old -> Optional.ofNullable(old.color()),
                                (next, color) -> next.color(color.orElse(null))),
                        () -> block.all().stream().allMatch(any -> isDealt(any.kind()))
                                ? all
                                : all.subList(1, all.size()));
    }

    private static BlockInit withKind(BlockInit block, BlockKind kind) {
        SpecialDef special = Objects.requireNonNullElse(block.special(), SpecialDef.blast(1));
        return block.toBuilder()
                .kind(kind)
                .special(kind == BlockKind.SPECIAL ? special : null)
                .color(isDealt(kind) == isDealt(block.kind()) ? block.color() : null)
                .build();
    }

    private static BlockInit withSpecial(BlockInit block, Optional<SpecialDef> special) {
        return block.toBuilder()
                .kind(block.kind() == BlockKind.SPECIAL ? BlockKind.NORMAL : block.kind())
                .special(special.orElse(null))
                .build();
    }

    private static boolean isDealt(BlockKind kind) {
        return kind == BlockKind.NORMAL || kind == BlockKind.SPECIAL;
    }

    private static <T> Slot<T> field(
            Slot<BlockInit> block,
            String key,
            Function<BlockInit, T> read,
            BiFunction<BlockInit.Builder, T, BlockInit.Builder> write) {
        return block.part(
                key, read, (old, value) -> write.apply(old.toBuilder(), value).build());
    }
}
