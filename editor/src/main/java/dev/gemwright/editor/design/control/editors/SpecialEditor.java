package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Row;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Terms;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Controls for a special: its kind in a row that the caller has captioned, and its details beneath. */
public final class SpecialEditor {
    private static final SpecialDef USUAL = SpecialDef.blast(1);

    private SpecialEditor() {}

    public static void addTo(Sheet sheet, Row row, Slot<SpecialDef> special) {
        List<Option<SpecialKind>> kinds = kinds(sheet.scope().art());
        row.choice(special.afresh().part("kind", SpecialDef::kind, (old, kind) -> usual(kind)), () -> kinds);
        addDetails(sheet, special);
    }

    /** For a special that may be missing. */
    public static void addOptional(Sheet sheet, Row row, Slot<Optional<SpecialDef>> special) {
        List<Option<Optional<SpecialKind>>> kinds =
                Option.orNone("None", kinds(sheet.scope().art()));
        Slot<Optional<SpecialDef>> fresh = special.afresh();
        row.choice(
                fresh.part("kind", old -> old.map(SpecialDef::kind), (old, kind) -> kind.map(SpecialEditor::usual)),
                () -> kinds);
        addDetails(sheet, Slot.present(special, USUAL));
    }

    /** Adds what only some kinds have: a bomb's radius and a custom special's action. */
    public static void addDetails(Sheet sheet, Slot<SpecialDef> special) {
        Slot<SpecialDef> bombs = special.where(it -> it.kind() == SpecialKind.BLAST, USUAL);
        sheet.details(bombs::exists, part -> FieldRows.addVariant(part, bombs, ActionFields.SPECIAL));
        Function<SpecialDef, Optional<Action>> read = old -> Optional.ofNullable(old.action());
        Slot<Action> action =
                special.within("action", read, (old, value) -> SpecialDef.custom(value), new Action.Shuffle());
        sheet.details(
                action::exists, part -> ActionEditor.addTo(part, part.row("Action", "What the special does"), action));
    }

    /** The special that a designer gets on choosing this kind. */
    public static SpecialDef usual(SpecialKind kind) {
        return kind == SpecialKind.CUSTOM ? SpecialDef.custom(ActionEditor.CROSS) : SpecialDef.of(kind);
    }

    public static List<Option<SpecialKind>> kinds(Art art) {
        return Stream.of(SpecialKind.values())
                .map(kind -> new Option<>(kind, Terms.special(kind), art.block(sample(kind))))
                .toList();
    }

    private static BlockInit sample(SpecialKind kind) {
        return BlockInit.builder().special(usual(kind)).color(1).build();
    }
}
