package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.editors.FieldRows;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.engine.fields.ConfigFields;
import dev.gemwright.engine.fields.RulesFields;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Preset;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The slots of a level's settings, by their keys in its file. */
record SettingSlots(DesignModel model) {
    BoardConfig config() {
        return model.level().config();
    }

    boolean is(Preset preset) {
        return config().preset() == preset;
    }

    <T> Slot<T> top(String key, Function<Level, T> read, BiFunction<Level.Builder, T, Level.Builder> write) {
        return Slot.of(model)
                .part(
                        key,
                        read,
                        (level, value) -> write.apply(level.toBuilder(), value).build());
    }

    /** One that the file holds under {@code config}. */
    <T> Slot<T> option(String key) {
        return FieldRows.slot(under("config"), ConfigFields.CONFIG, key);
    }

    /** One that the file holds under {@code rules}. */
    <T> Slot<T> rule(String key) {
        return FieldRows.slot(under("rules"), RulesFields.RULES, key);
    }

    /** Adds the rows of the options and rules that are declared for this section. */
    void addRows(Sheet sheet, String section) {
        FieldRows.add(sheet, under("config"), ConfigFields.CONFIG, section);
        FieldRows.add(sheet, under("rules"), RulesFields.RULES, section);
    }

    private Slot<BoardConfig> under(String key) {
        return top(key, Level::config, Level.Builder::config);
    }
}
