package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.engine.model.XY;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Controls for places, which they keep on the board. */
public final class PlaceEditor {
    private static final XY CORNER = new XY(0, 0);

    private PlaceEditor() {}

    /** Adds the column and row of a place, while there is one. */
    public static void addTo(Sheet sheet, Slot<Optional<XY>> optional) {
        Slot<XY> place = Slot.present(optional, CORNER);
        sheet.when(() -> !place.all().isEmpty(), part -> {
                    part.row("Column", "Counted from 0 at the left")
                            .field(
                                    place.part("x", at -> (long) at.x(), (at, x) -> new XY(x.intValue(), at.y())),
                                    Syntax.of(() -> range(sheet, "Column", XY::x)),
                                    "");
                    part.row("Row", "Counted from 0 at the top")
                            .field(
                                    place.part("y", at -> (long) at.y(), (at, y) -> new XY(at.x(), y.intValue())),
                                    Syntax.of(() -> range(sheet, "Row", XY::y)),
                                    "");
                })
                .getStyleClass()
                .add("details");
    }

    static void addAim(Sheet sheet, String caption, Slot<Optional<XY>> place) {
        onBoard(sheet, part -> {
            part.row(caption, "Always this cell, instead of where it fires or the player aims")
                    .presence(place, () -> CORNER);
            addTo(part, place);
        });
    }

    static void addLine(Sheet sheet, String caption, Function<XY, Integer> side, Slot<Optional<Integer>> line) {
        onBoard(
                sheet,
                part -> part.row(caption, "Counted from 0; leave it blank for where it fires or the player aims")
                        .numberOrBlank(
                                line,
                                Syntax.of(() -> range(sheet, caption, side).orBlank(0)),
                                "As aimed"));
    }

    private static void onBoard(Sheet sheet, Consumer<Sheet> build) {
        sheet.when(sheet.scope()::hasBoard, build);
    }

    private static WholeNumber range(Sheet sheet, String subject, Function<XY, Integer> side) {
        return new WholeNumber(subject, 0, side.apply(sheet.scope().board().get()) - 1L);
    }
}
