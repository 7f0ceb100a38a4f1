package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.design.control.ListControls;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Row;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Terms;
import dev.gemwright.editor.design.control.editors.SpecialEditor;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.fields.ConfigFields;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;

/** Which matches and groups make which specials, and what two specials do together. */
final class SpecialSections {
    private static final SpecialDef BOMB = SpecialDef.blast(1);
    private static final Map<Integer, SpecialDef> USUAL_SIZES =
            Map.of(5, SpecialDef.of(SpecialKind.ROW_CLEAR), 7, BOMB, 9, SpecialDef.of(SpecialKind.COLOR_CLEAR));

    /** Stands for the line across a run of four, which no file can spell. */
    private static final SpecialDef ACROSS = SpecialDef.blast(-1);

    private SpecialSections() {}

    static void addTo(Sheet sheet, SettingSlots settings) {
        Slot<Map<MatchShape, Optional<SpecialDef>>> byShape = settings.option("specialSpawns");
        Slot<Optional<Map<Integer, SpecialDef>>> bySize = settings.option("collapseSpecials");
        sheet.when(
                () -> settings.is(Preset.MATCH3) && settings.config().merge() == null,
                part -> part.section(
                        "shapes",
                        "Specials",
                        () -> Panels.changed(byShape.get().size()),
                        body -> body.each(() -> shapes(settings), (line, shape) -> shape(line, byShape, shape))));
        Supplier<String> sizes = () -> bySize.get()
                .map(table -> Panels.counted(table.size(), "size"))
                .orElse(settings.is(Preset.CHAIN) ? "None" : "Usual");
        sheet.when(
                () -> !settings.is(Preset.MATCH3) && settings.config().merge() == null,
                part -> part.section("sizes", "Specials", sizes, body -> sizes(body, settings, bySize)));
        Supplier<String> firing = () -> firing(settings.config());
        sheet.section("firing", "How specials fire", firing, body -> settings.addRows(body, "specials"));
        sheet.when(
                () -> (settings.is(Preset.MATCH3)
                                && settings.config().controls().contains(Control.SWAP))
                        || settings.config().tapCombinesSpecials()
                        || !settings.config().combos().isEmpty(),
                part -> ComboSection.addTo(part, settings));
    }

    private static String firing(BoardConfig config) {
        long changed = ConfigFields.CONFIG.fields().stream()
                .filter(field -> field.row() != null && field.row().section().equals("specials"))
                .filter(field -> field.isSet(config, ConfigFields.CONFIG.blank()))
                .count();
        return Panels.changed(changed);
    }

    /** The shapes that a match can have in this level. */
    static List<MatchShape> shapes(SettingSlots settings) {
        return Stream.of(MatchShape.values())
                .filter(shape -> settings.is(Preset.MATCH3) && shape != MatchShape.GROUP)
                .filter(shape -> shape != MatchShape.SQUARE || settings.config().squareMatch())
                .toList();
    }

    private static void shape(Sheet sheet, Slot<Map<MatchShape, Optional<SpecialDef>>> table, MatchShape shape) {
        Optional<SpecialDef> across = Optional.of(ACROSS);
        Optional<SpecialDef> usual =
                shape == MatchShape.FOUR ? across : Optional.ofNullable(BoardConfig.DEFAULT_SPECIAL_SPAWNS.get(shape));
        Slot<Optional<SpecialDef>> made = table.part(
                shape.keyword(),
                old -> old.getOrDefault(shape, usual),
                (old, now) -> Lists.with(old, shape, now.equals(across) ? Optional.empty() : Optional.of(now)));
        List<Option<SpecialKind>> kinds = SpecialEditor.kinds(sheet.scope().art());
        List<Option<Optional<SpecialDef>>> options = Option.orNone("None", Option.mapped(kinds, SpecialEditor::usual));
        if (shape == MatchShape.FOUR) {
            options.add(1, new Option<>(across, "Line across", options.get(1).picture()));
        }
        UnaryOperator<SpecialDef> plain =
                special -> special.equals(ACROSS) ? special : SpecialEditor.usual(special.kind());
        sheet.row(Terms.shape(shape), "The special that a match of this shape leaves")
                .choice(made.afresh().part("kind", old -> old.map(plain), (old, now) -> now), () -> options);
        SpecialEditor.addDetails(sheet, Slot.present(made, BOMB).where(special -> !special.equals(ACROSS), BOMB));
    }

    private static void sizes(Sheet sheet, SettingSlots settings, Slot<Optional<Map<Integer, SpecialDef>>> optional) {
        sheet.row("Own specials by size", "Choose what a group of each size leaves")
                .presence(optional, () -> USUAL_SIZES);
        sheet.note(
                () -> optional.get().isEmpty() && settings.is(Preset.COLLAPSE),
                "5 blocks leave a line, 7 a bomb and 9 a rainbow.");
        Slot<Map<Integer, SpecialDef>> table = Slot.present(optional, Map.of());
        sheet.each(() -> List.copyOf(table.get().keySet()), (part, size) -> {
            Slot<SpecialDef> special = Slot.entry(table, size, BOMB);
            Row row = part.row(size + " or more", "The special that a group of at least this size leaves");
            SpecialEditor.addTo(part, row, special);
            row.then(ListControls.removeButton(
                    part.scope().idOf(special) + "-remove",
                    "size",
                    () -> table.edit("Remove size", old -> Lists.with(old, size, Optional.empty()))));
        });
        sheet.when(() -> optional.get().isPresent(), part -> newSize(part, table));
    }

    private static void newSize(Sheet sheet, Slot<Map<Integer, SpecialDef>> table) {
        ObjectProperty<Integer> size = new SimpleObjectProperty<>(12);
        Button add = ListControls.addButton(
                sheet.scope().idOf(table) + "-add",
                "size",
                () -> table.edit("Add size", old -> Lists.with(old, size.get(), Optional.of(BOMB))));
        sheet.follow(() -> table.get().containsKey(size.get()), add::setDisable);
        size.addListener((property, before, now) -> sheet.refresh());
        sheet.row("New size", "The least size of a group that leaves another special")
                .number(Slot.of(size::get, size::set), 1, Limits.MAX_CELLS)
                .then(add);
    }
}
