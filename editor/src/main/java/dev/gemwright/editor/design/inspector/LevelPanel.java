package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.design.control.FieldGrid;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.ValueField;
import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Limits;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The level's name, size, colours and moves, above its goals. */
public final class LevelPanel extends VBox {
    private static final long USUAL_MOVES = 20;

    private final DesignModel model;

    public LevelPanel(DesignModel model, GoalList goals, Art art) {
        this.model = model;
        getStyleClass().add("inspector-panel");
        FieldGrid form = new FieldGrid(model);
        form.addRow(name());
        form.addRow(cols(), rows());
        form.addRow(colors(), moves());
        form.getChildren().add(dealtColors(art));
        Sheet sections = LevelSections.of(model, art);
        LevelIdSection.addTo(sections, model);
        getChildren().addAll(form, goals, sections);
    }

    private FieldGrid.Entry name() {
        Slot<String> slot = Slot.of(
                model,
                "Rename level",
                Level::name,
                (level, name) -> level.toBuilder().name(name).build());
        ValueField<String> field = new ValueField<>("level-name", slot, Syntax.TEXT);
        field.setPromptText("Untitled");
        return new FieldGrid.Entry("Name", "The name that people see", field);
    }

    private FieldGrid.Entry cols() {
        Slot<Long> slot = Slot.of(
                model,
                "Resize board",
                level -> (long) level.config().cols(),
                (level, cols) -> LevelSettings.resize(
                        level, cols.intValue(), level.config().rows()));
        return number("level-cols", "Columns are added and removed at the right", slot, side("Columns"));
    }

    private FieldGrid.Entry rows() {
        Slot<Long> slot = Slot.of(
                model,
                "Resize board",
                level -> (long) level.config().rows(),
                (level, rows) -> LevelSettings.resize(level, level.config().cols(), rows.intValue()));
        return number("level-rows", "Rows are added and removed at the bottom", slot, side("Rows"));
    }

    private FieldGrid.Entry colors() {
        Slot<Long> slot = Slot.of(
                model,
                "Set colours",
                level -> (long) level.config().colors(),
                (level, colors) -> LevelSettings.colors(level, colors.intValue()));
        WholeNumber range = new WholeNumber("Colours", Limits.MIN_COLORS, Limits.MAX_COLORS);
        return number("level-colors", "How many colours are dealt; fewer make matches easier", slot, range);
    }

    private FieldGrid.Entry moves() {
        Slot<Optional<Long>> slot = Slot.of(
                model,
                "Set moves",
                level -> Optional.ofNullable(level.config().moveLimit()).map(Integer::longValue),
                (level, moves) -> LevelSettings.configure(
                        level,
                        config -> config.moveLimit(moves.map(Long::intValue).orElse(null))));
        ValueField<Optional<Long>> field = new ValueField<>(
                "level-moves", slot, new WholeNumber("Moves", 1, Limits.MAX_MOVES).orBlank(USUAL_MOVES));
        field.setPromptText("No limit");
        return new FieldGrid.Entry("Moves", "The moves that the player has; leave it blank for no limit", field);
    }

    private HBox dealtColors(Art art) {
        HBox gems = new HBox();
        gems.getStyleClass().add("dealt-colors");
        model.watch(level -> {
            int colors = Math.min(level.config().colors(), Limits.MAX_COLORS);
            if (colors != gems.getChildren().size()) {
                gems.getChildren()
                        .setAll(IntStream.range(0, colors)
                                .mapToObj(color -> new PieceIcon(art.gem(color), 22))
                                .toList());
            }
        });
        return gems;
    }

    private static WholeNumber side(String name) {
        return new WholeNumber(name, Limits.MIN_SIZE, Limits.MAX_SIZE);
    }

    private static FieldGrid.Entry number(String id, String tooltip, Slot<Long> slot, WholeNumber range) {
        return new FieldGrid.Entry(range.subject(), tooltip, new ValueField<>(id, slot, range));
    }
}
