package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.design.control.ListControls;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Row;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.Terms;
import dev.gemwright.editor.design.control.WeightSyntax;
import dev.gemwright.editor.design.control.editors.BlockEditor;
import dev.gemwright.editor.design.control.editors.FieldRows;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.fields.ConfigFields;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpawnEntry;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Label;

/** What is dealt and spawned: the weights of the colours, and the spawn table. */
final class SpawnSections {

    private static final BlockInit PLAIN = BlockInit.builder().build();
    private static final double PLAIN_WEIGHT = 19;

    private SpawnSections() {}

    static void addTo(Sheet sheet, SettingSlots settings) {
        Slot<List<Double>> weights = settings.option("spawnWeights");
        Supplier<String> evenness = () -> Set.copyOf(weights.get()).size() == 1 ? "Even" : "Uneven";
        sheet.when(
                () -> drawsColors(settings.model().level()),
                part -> part.section("weights", "Colour weights", evenness, body -> colors(body, weights)));
        Slot<List<SpawnEntry>> table = settings.<List<SpawnEntry>>option("spawnTable")
                .part("", rows -> rows, (old, rows) -> LevelSettings.drawable(rows));
        Supplier<String> blocks = () -> table.get().isEmpty()
                ? "Plain blocks"
                : Panels.counted(table.get().size(), "block");
        sheet.section("table", "Spawn table", blocks, body -> table(body, settings.model(), table));
    }

    private static void colors(Sheet sheet, Slot<List<Double>> weights) {
        new ListControls<>(sheet, weights, "weight").items(1.0, (part, weight, color) -> {
            Row row = part.row(Terms.color(color), "How often this colour is dealt, against the others");
            weight(part, row.picture(sheet.scope().art().gem(color)), weight, weights::get, color);
        });
    }

    /** Whether any block is left to draw its colour, which none is if the table and the cells name all theirs. */
    private static boolean drawsColors(Level level) {
        List<SpawnEntry> table = level.config().spawnTable();
        return table.isEmpty()
                || Stream.concat(
                                table.stream().map(SpawnEntry::block),
                                level.cells().stream().map(PlacedCell::block))
                        .anyMatch(block -> block != null && block.color() == null);
    }

    private static void table(Sheet sheet, DesignModel model, Slot<List<SpawnEntry>> table) {
        Art art = sheet.scope().art();
        ListControls<SpawnEntry> list = new ListControls<>(sheet, table, "block");
        list.cards(SpawnEntry.of(1, PLAIN), (card, entry, index) -> {
            Slot<BlockInit> block = FieldRows.slot(entry, ConfigFields.ENTRY, "block");
            Slot<Double> weight = FieldRows.slot(entry, ConfigFields.ENTRY, "weight");
            PieceIcon icon = new PieceIcon(Drawing.EMPTY, 26);
            card.follow(() -> art.block(block.get()), icon::setDrawing);
            Row row = card.row("Weight", "How often this block is dealt and spawned, against the others")
                    .bare()
                    .then(icon);
            Supplier<List<Double>> all = () -> Lists.mapped(table.get(), SpawnEntry::weight);
            weight(card, row, weight, all, index);
            row.then(list.remover(index));
            Supplier<String> name = () -> block.get().equals(PLAIN)
                    ? "Any colour"
                    : model.catalogue().identify(new BlockPart(block.get())).name();
            card.section("spawned-" + index, "Details", name, body -> BlockEditor.addTo(body, block));
        });
        sheet.note(() -> table.get().isEmpty(), "Add a block to have it fall in among the plain ones.");
        sheet.add(ListControls.addMenu(
                sheet.scope().idOf(table) + "-add",
                "block",
                () -> Lists.added(
                        PaletteOptions.options(model, art, BlockPart.class, BlockPart::block),
                        new Option<>(PLAIN, "Any colour", art.block(PLAIN))),
                block -> table.edit("Add block", rows -> withBlock(rows, block))));
    }

    // A table replaces the plain blocks, so a new one starts with them.
    private static List<SpawnEntry> withBlock(List<SpawnEntry> rows, BlockInit block) {
        boolean first = rows.isEmpty() && !block.equals(PLAIN);
        return Lists.added(first ? List.of(SpawnEntry.of(PLAIN_WEIGHT, PLAIN)) : rows, SpawnEntry.of(1, block));
    }

    private static void weight(Sheet sheet, Row row, Slot<Double> weight, Supplier<List<Double>> all, int index) {
        Label share = Nodes.named(sheet.scope().idOf(weight) + "-share", Nodes.label("", "share"));
        sheet.follow(() -> share(weight.get(), sum(all.get())), share::setText);
        Syntax<Double> syntax = WeightSyntax.WEIGHT.requiring(
                value -> value + sum(Lists.removed(all.get(), index)) > 0, "At least one weight must be above 0.");
        row.field(weight, syntax, "").then(share);
    }

    private static String share(double weight, double sum) {
        double percent = 100 * weight / sum;
        return String.format(Locale.ENGLISH, percent > 0 && percent < 10 ? "%.1f %%" : "%.0f %%", percent);
    }

    private static double sum(List<Double> weights) {
        return weights.stream().mapToDouble(Double::doubleValue).sum();
    }
}
