package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.control.FieldGrid;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.ValueField;
import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The level's name, size, limit and colours, above its goals. */
public final class LevelPanel extends VBox {
    private static final long USUAL_MOVES = 20;
    private static final long USUAL_SECONDS = 60;

    private final DesignModel model;

    public LevelPanel(DesignModel model, GoalList goals, Art art) {
        this.model = model;
        getStyleClass().add("inspector-panel");
        FieldGrid form = new FieldGrid(model);
        form.addRow(name());
        form.addRow(cols(), rows());
        form.addRow(moves(), seconds());
        form.getChildren().add(new ColorToggles(model, art));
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

    private FieldGrid.Entry moves() {
        ValueField<?> field = limit(
                new WholeNumber("Moves", 1, Limits.MAX_MOVES),
                USUAL_MOVES,
                BoardConfig::moveLimit,
                LevelSettings::moveLimit);
        return new FieldGrid.Entry("Moves", "The moves that the player has; leave it blank for no limit", field);
    }

    private FieldGrid.Entry seconds() {
        ValueField<?> field = limit(
                new WholeNumber("Seconds", 1, Limits.MAX_SECONDS),
                USUAL_SECONDS,
                BoardConfig::timeLimit,
                LevelSettings::timeLimit);
        return new FieldGrid.Entry("or seconds", "The time that the player has, in place of a number of moves", field);
    }

    private ValueField<Optional<Long>> limit(
            WholeNumber range,
            long usual,
            Function<BoardConfig, @Nullable Integer> read,
            BiFunction<Level, @Nullable Integer, Level> write) {
        String unit = Panels.inSentence(range.subject());
        Slot<Optional<Long>> slot = Slot.of(
                model,
                "Set " + unit,
                level -> Optional.ofNullable(read.apply(level.config())).map(Integer::longValue),
                (level, limit) -> write.apply(level, limit.map(Long::intValue).orElse(null)));
        ValueField<Optional<Long>> field = new ValueField<>("level-" + unit, slot, range.orBlank(usual));
        field.setPromptText("No limit");
        return field;
    }

    private static WholeNumber side(String name) {
        return new WholeNumber(name, Limits.MIN_SIZE, Limits.MAX_SIZE);
    }

    private static FieldGrid.Entry number(String id, String tooltip, Slot<Long> slot, WholeNumber range) {
        return new FieldGrid.Entry(range.subject(), tooltip, new ValueField<>(id, slot, range));
    }
}
