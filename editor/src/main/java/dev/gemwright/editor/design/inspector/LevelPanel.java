package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.control.FieldGrid;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.ValueField;
import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.inspector.goals.GoalList;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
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
        form.addRow(
                side("level-cols", "Columns", "at the right", BoardConfig::cols, BoardConfig.Builder::cols),
                side("level-rows", "Rows", "at the bottom", BoardConfig::rows, BoardConfig.Builder::rows));
        form.addRow(moves(), seconds());
        form.getChildren().add(new ColorToggles(model, art));
        Sheet sections = LevelSections.of(model, art);
        LevelIdSection.addTo(sections, model);
        getChildren().addAll(form, goals, sections);
    }

    private FieldGrid.Entry name() {
        BiFunction<Level, String, Level> rename =
                (level, name) -> level.toBuilder().name(name).build();
        Slot<String> slot = Slot.of(model, "Rename level", Level::name, rename);
        ValueField<String> field = new ValueField<>("level-name", slot, Syntax.TEXT);
        field.setPromptText("Untitled");
        return new FieldGrid.Entry("Name", "The name that people see", field);
    }

    private FieldGrid.Entry side(
            String id,
            String name,
            String where,
            ToIntFunction<BoardConfig> read,
            BiFunction<BoardConfig.Builder, Integer, BoardConfig.Builder> write) {
        Slot<Long> slot =
                Slot.of(model, "Resize board", level -> (long) read.applyAsInt(level.config()), (level, n) -> {
                    BoardConfig wanted = write.apply(level.config().toBuilder(), n.intValue())
                            .build();
                    return LevelSettings.resize(level, wanted.cols(), wanted.rows());
                });
        ValueField<Long> field = new ValueField<>(id, slot, new WholeNumber(name, Limits.MIN_SIZE, Limits.MAX_SIZE));
        return new FieldGrid.Entry(name, name + " are added and removed " + where, field);
    }

    private FieldGrid.Entry moves() {
        WholeNumber range = new WholeNumber("Moves", 1, Limits.MAX_MOVES);
        ValueField<?> field = limit(range, USUAL_MOVES, BoardConfig::moveLimit, LevelSettings::moveLimit);
        return new FieldGrid.Entry("Moves", "The moves that the player has; leave it blank for no limit", field);
    }

    private FieldGrid.Entry seconds() {
        WholeNumber range = new WholeNumber("Seconds", 1, Limits.MAX_SECONDS);
        ValueField<?> field = limit(range, USUAL_SECONDS, BoardConfig::timeLimit, LevelSettings::timeLimit);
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
}
