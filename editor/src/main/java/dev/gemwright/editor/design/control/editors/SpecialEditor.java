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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
        List<Option<Optional<SpecialKind>>> kinds = kindsOrNone(sheet.scope().art());
        row.choice(
                special.afresh()
                        .part("kind", old -> old.map(SpecialDef::kind), (old, kind) -> kind.map(SpecialEditor::usual)),
                () -> kinds);
        addDetails(sheet, Slot.present(special, USUAL));
    }

    /** Adds what only some kinds have: a bomb's radius and a custom special's action. */
    public static void addDetails(Sheet sheet, Slot<SpecialDef> special) {
        Slot<SpecialDef> bombs = special.within(
                "", old -> Optional.of(old).filter(it -> it.kind() == SpecialKind.BLAST), (old, now) -> now, USUAL);
        sheet.when(() -> !bombs.all().isEmpty(), part -> FieldRows.addVariant(part, bombs, ActionFields.SPECIAL))
                .getStyleClass()
                .add("details");
        Slot<Action> action = special.within(
                "action",
                old -> Optional.ofNullable(old.action()),
                (old, value) -> SpecialDef.custom(value),
                new Action.Shuffle());
        sheet.when(
                        () -> !action.all().isEmpty(),
                        part -> ActionEditor.addTo(part, part.row("Action", "What the special does"), action))
                .getStyleClass()
                .add("details");
    }

    public static List<Option<Optional<SpecialKind>>> kindsOrNone(Art art) {
        List<Option<Optional<SpecialKind>>> options = new ArrayList<>();
        options.add(new Option<>(Optional.empty(), "None"));
        kinds(art).forEach(kind -> options.add(new Option<>(Optional.of(kind.value()), kind.name(), kind.picture())));
        return options;
    }

    /** The special that a designer gets on choosing this kind. */
    public static SpecialDef usual(SpecialKind kind) {
        return kind == SpecialKind.CUSTOM ? SpecialDef.custom(ActionEditor.CROSS) : SpecialDef.of(kind);
    }

    private static List<Option<SpecialKind>> kinds(Art art) {
        return Stream.of(SpecialKind.values())
                .map(kind -> new Option<>(
                        kind,
                        Terms.special(kind),
                        art.block(BlockInit.builder()
                                .special(usual(kind))
                                .color(1)
                                .build())))
                .toList();
    }
}
