package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Row;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.XY;
import java.util.List;

/** Controls for an action: its type in a row that the caller has captioned, and that type's fields beneath. */
public final class ActionEditor {
    /** Five cells in the shape of an X. */
    static final Action.Custom CROSS =
            new Action.Custom(null, List.of(new XY(0, 0), new XY(-1, -1), new XY(1, -1), new XY(-1, 1), new XY(1, 1)));

    /** The action that a designer gets on choosing each type. */
    private static final List<Option<Action>> TYPES = List.of(
            new Option<>(new Action.Hammer(null), "Hammer"),
            new Option<>(new Action.ClearRow(null), "Clear row"),
            new Option<>(new Action.ClearColumn(null), "Clear column"),
            new Option<>(new Action.Blast(null, 1), "Blast"),
            new Option<>(new Action.ClearColor(null), "Clear colour"),
            new Option<>(new Action.Paint(null, null), "Paint"),
            new Option<>(new Action.Splat(null, 2, 5), "Splat"),
            new Option<>(new Action.RandomClear(5), "Random hits"),
            new Option<>(new Action.Shuffle(), "Shuffle"),
            new Option<>(new Action.FreeSwap(null, null), "Free swap"),
            new Option<>(new Action.ConvertAndFire(null, SpecialDef.blast(1)), "Convert and fire"),
            new Option<>(CROSS, "Own pattern"));

    private ActionEditor() {}

    public static void addTo(Sheet sheet, Row row, Slot<Action> action) {
        // With no board, a free swap cannot be given its second cell, and without one it does nothing.
        List<Option<Action>> options = Lists.filtered(
                options(sheet.scope().art()),
                option -> sheet.scope().hasBoard()
                        || !(option.value() instanceof Action.FreeSwap)
                        || action.get() instanceof Action.FreeSwap);
        row.choice(action.afresh().part("type", old -> typeOf(old).value(), (old, usual) -> usual), () -> options);
        FieldRows.addVariant(sheet, action, ActionFields.ACTION);
    }

    /** One action of each type, with its picture. */
    public static List<Option<Action>> options(Art art) {
        return Lists.mapped(TYPES, type -> new Option<>(type.value(), type.name(), art.action(type.value())));
    }

    private static Option<Action> typeOf(Action action) {
        return Lists.first(TYPES, type -> type.value().type().equals(action.type()))
                .orElseThrow();
    }
}
