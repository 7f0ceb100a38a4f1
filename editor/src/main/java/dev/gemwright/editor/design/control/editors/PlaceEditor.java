package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.engine.fields.PlaceFields;
import dev.gemwright.engine.model.XY;
import java.util.Optional;
import java.util.function.Function;

/** Controls for places, which they keep on the board. */
public final class PlaceEditor {
    private static final XY CORNER = new XY(0, 0);

    private PlaceEditor() {}

    /** Adds the column and row of a place, while there is one. */
    public static void addTo(Sheet sheet, Slot<Optional<XY>> optional) {
        Slot<XY> place = Slot.present(optional, CORNER);
        sheet.details(place::exists, part -> {
            part.row("Column", "Counted from 0 at the left")
                    .number(
                            FieldRows.slot(place, PlaceFields.PLACE, "x"),
                            Syntax.of(() -> range(sheet, "Column", XY::x)));
            part.row("Row", "Counted from 0 at the top")
                    .number(FieldRows.slot(place, PlaceFields.PLACE, "y"), Syntax.of(() -> range(sheet, "Row", XY::y)));
        });
    }

    static void addAim(Sheet sheet, String caption, Slot<Optional<XY>> place) {
        sheet.when(sheet.scope()::hasBoard, part -> {
            part.row(caption, "Always this cell, instead of where it fires or the player aims")
                    .presence(place, () -> CORNER);
            addTo(part, place);
        });
    }

    static void addLine(Sheet sheet, String caption, Function<XY, Integer> side, Slot<Optional<Integer>> line) {
        Syntax<Optional<Long>> syntax =
                Syntax.of(() -> range(sheet, caption, side).orBlank(0));
        sheet.when(
                sheet.scope()::hasBoard,
                part -> part.row(caption, "Counted from 0; leave it blank for where it fires or the player aims")
                        .numberOrBlank(line, syntax, "As aimed"));
    }

    private static WholeNumber range(Sheet sheet, String subject, Function<XY, Integer> side) {
        return new WholeNumber(subject, 0, side.apply(sheet.scope().board().get()) - 1L);
    }
}
