package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Row;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Terms;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Controls for an action: its type in a row that the caller has captioned, and that type's fields beneath. */
public final class ActionEditor {
    /** Five cells in the shape of an X. */
    static final Action.Custom CROSS =
            new Action.Custom(null, List.of(new XY(0, 0), new XY(-1, -1), new XY(1, -1), new XY(-1, 1), new XY(1, 1)));

    private static final List<Type<?>> TYPES = List.of(
            new Type<>("Hammer", Action.Hammer.class, new Action.Hammer(null), ActionEditor::hammer),
            new Type<>("Clear row", Action.ClearRow.class, new Action.ClearRow(null), ActionEditor::clearRow),
            new Type<>(
                    "Clear column", Action.ClearColumn.class, new Action.ClearColumn(null), ActionEditor::clearColumn),
            new Type<>("Blast", Action.Blast.class, new Action.Blast(null, 1), ActionEditor::blast),
            new Type<>("Clear colour", Action.ClearColor.class, new Action.ClearColor(null), ActionEditor::clearColor),
            new Type<>("Paint", Action.Paint.class, new Action.Paint(null, null), ActionEditor::paint),
            new Type<>("Splat", Action.Splat.class, new Action.Splat(null, 2, 5), ActionEditor::splat),
            new Type<>("Random hits", Action.RandomClear.class, new Action.RandomClear(5), ActionEditor::randomClear),
            new Type<>("Shuffle", Action.Shuffle.class, new Action.Shuffle(), (sheet, shuffle) -> {}),
            new Type<>("Free swap", Action.FreeSwap.class, new Action.FreeSwap(null, null), ActionEditor::freeSwap),
            new Type<>(
                    "Convert and fire",
                    Action.ConvertAndFire.class,
                    new Action.ConvertAndFire(null, SpecialDef.blast(1)),
                    ActionEditor::convert),
            new Type<>("Own pattern", Action.Custom.class, CROSS, ActionEditor::custom));

    private record Type<A extends Action>(String name, Class<A> type, A usual, BiConsumer<Sheet, Slot<A>> fields) {
        void addFields(Sheet sheet, Slot<Action> action) {
            fields.accept(
                    sheet,
                    action.within(
                            "",
                            old -> Optional.of(old).filter(type::isInstance).map(type::cast),
                            (old, now) -> now,
                            usual));
        }
    }

    private ActionEditor() {}

    public static void addTo(Sheet sheet, Row row, Slot<Action> action) {
        // With no board, a free swap cannot be given its second cell, and without one it does nothing.
        List<Option<Action>> options = options(sheet.scope().art()).stream()
                .filter(option -> sheet.scope().hasBoard()
                        || !(option.value() instanceof Action.FreeSwap)
                        || action.get() instanceof Action.FreeSwap)
                .toList();
        row.choice(action.afresh().part("type", old -> typeOf(old).usual(), (old, usual) -> usual), () -> options);
        sheet.each(
                () -> {
                    List<Type<?>> types = action.all().stream()
                            .<Type<?>>map(ActionEditor::typeOf)
                            .distinct()
                            .toList();
                    return types.size() == 1 && !(action.get() instanceof Action.Shuffle) ? types : List.<Type<?>>of();
                },
                (part, type) -> type.addFields(part, action));
    }

    /** One action of each type, with its picture. */
    public static List<Option<Action>> options(Art art) {
        return TYPES.stream()
                .map(type -> new Option<Action>(type.usual(), type.name(), art.action(type.usual())))
                .toList();
    }

    public static String nameOf(Action action) {
        return typeOf(action).name();
    }

    static void radius(Sheet sheet, Slot<Integer> radius) {
        sheet.row("Radius", "How far it reaches: 1 covers 3 by 3 cells").number(radius, 0, Limits.MAX_RADIUS);
    }

    private static Type<?> typeOf(Action action) {
        return TYPES.stream()
                .filter(type -> type.usual().type().equals(action.type()))
                .findFirst()
                .orElseThrow();
    }

    private static void hammer(Sheet sheet, Slot<Action.Hammer> hammer) {
        at(sheet, open(hammer, "at", Action.Hammer::at, (old, at) -> new Action.Hammer(at.orElse(null))));
    }

    private static void clearRow(Sheet sheet, Slot<Action.ClearRow> clear) {
        PlaceEditor.addLine(
                sheet,
                "Row",
                XY::y,
                open(clear, "row", Action.ClearRow::row, (old, row) -> new Action.ClearRow(row.orElse(null))));
    }

    private static void clearColumn(Sheet sheet, Slot<Action.ClearColumn> clear) {
        PlaceEditor.addLine(
                sheet,
                "Column",
                XY::x,
                open(clear, "col", Action.ClearColumn::col, (old, col) -> new Action.ClearColumn(col.orElse(null))));
    }

    private static void blast(Sheet sheet, Slot<Action.Blast> blast) {
        radius(sheet, blast.part("radius", Action.Blast::radius, (old, radius) -> new Action.Blast(old.at(), radius)));
        at(sheet, open(blast, "at", Action.Blast::at, (old, at) -> new Action.Blast(at.orElse(null), old.radius())));
    }

    private static void clearColor(Sheet sheet, Slot<Action.ClearColor> clear) {
        color(
                sheet,
                open(
                        clear,
                        "color",
                        Action.ClearColor::color,
                        (old, color) -> new Action.ClearColor(color.orElse(null))));
    }

    private static void paint(Sheet sheet, Slot<Action.Paint> paint) {
        color(
                sheet,
                open(
                        paint,
                        "color",
                        Action.Paint::color,
                        (old, color) -> new Action.Paint(old.at(), color.orElse(null))));
        at(sheet, open(paint, "at", Action.Paint::at, (old, at) -> new Action.Paint(at.orElse(null), old.color())));
    }

    private static void splat(Sheet sheet, Slot<Action.Splat> splat) {
        hits(sheet, splat.part("count", Action.Splat::count, (old, n) -> new Action.Splat(old.at(), old.radius(), n)));
        radius(
                sheet,
                splat.part("radius", Action.Splat::radius, (old, n) -> new Action.Splat(old.at(), n, old.count())));
        at(
                sheet,
                open(
                        splat,
                        "at",
                        Action.Splat::at,
                        (old, at) -> new Action.Splat(at.orElse(null), old.radius(), old.count())));
    }

    private static void randomClear(Sheet sheet, Slot<Action.RandomClear> clear) {
        hits(sheet, clear.part("count", Action.RandomClear::count, (old, count) -> new Action.RandomClear(count)));
    }

    private static void freeSwap(Sheet sheet, Slot<Action.FreeSwap> swap) {
        PlaceEditor.addAim(
                sheet,
                "Fixed first cell",
                open(swap, "a", Action.FreeSwap::a, (old, a) -> new Action.FreeSwap(a.orElse(null), old.b())));
        PlaceEditor.addAim(
                sheet,
                "Fixed second cell",
                open(swap, "b", Action.FreeSwap::b, (old, b) -> new Action.FreeSwap(old.a(), b.orElse(null))));
    }

    private static void convert(Sheet sheet, Slot<Action.ConvertAndFire> convert) {
        color(
                sheet,
                open(
                        convert,
                        "color",
                        Action.ConvertAndFire::color,
                        (old, color) -> new Action.ConvertAndFire(color.orElse(null), old.special())));
        SpecialEditor.addTo(
                sheet,
                sheet.row("Turns into", "The special that every block of the colour becomes"),
                convert.part(
                        "special",
                        Action.ConvertAndFire::special,
                        (old, special) -> new Action.ConvertAndFire(old.color(), special)));
    }

    private static void custom(Sheet sheet, Slot<Action.Custom> custom) {
        PatternEditor.addTo(
                sheet,
                custom.part("offsets", Action.Custom::offsets, (old, offsets) -> new Action.Custom(old.at(), offsets)));
        at(
                sheet,
                open(custom, "at", Action.Custom::at, (old, at) -> new Action.Custom(at.orElse(null), old.offsets())));
    }

    private static void at(Sheet sheet, Slot<Optional<XY>> at) {
        PlaceEditor.addAim(sheet, "Fixed cell", at);
    }

    private static void hits(Sheet sheet, Slot<Integer> count) {
        sheet.row("Hits", "How many random blocks are hit").number(count, 0, Limits.MAX_CELLS);
    }

    private static void color(Sheet sheet, Slot<Optional<Integer>> color) {
        List<Option<Optional<Integer>>> colors = Terms.colorsAfter(
                List.of(new Option<>(Optional.empty(), "As aimed")),
                sheet.scope().art());
        sheet.row("Colour", "A fixed colour, or that of the block where it fires or the player aims")
                .choice(color, () -> colors);
    }

    /** A field that the action may leave open. */
    private static <A, T> Slot<Optional<T>> open(
            Slot<A> action, String key, Function<A, @Nullable T> read, BiFunction<A, Optional<T>, A> write) {
        return action.part(key, old -> Optional.of(old).map(read), write);
    }
}
