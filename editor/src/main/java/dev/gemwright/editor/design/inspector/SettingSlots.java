package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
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
    <T> Slot<T> option(
            String key, Function<BoardConfig, T> read, BiFunction<BoardConfig.Builder, T, BoardConfig.Builder> write) {
        return under("config", key, read, write);
    }

    /** One that the file holds under {@code rules}. */
    <T> Slot<T> rule(
            String key, Function<BoardConfig, T> read, BiFunction<BoardConfig.Builder, T, BoardConfig.Builder> write) {
        return under("rules", key, read, write);
    }

    private <T> Slot<T> under(
            String section,
            String key,
            Function<BoardConfig, T> read,
            BiFunction<BoardConfig.Builder, T, BoardConfig.Builder> write) {
        return top(section, Level::config, Level.Builder::config)
                .part(
                        key,
                        read,
                        (config, value) ->
                                write.apply(config.toBuilder(), value).build());
    }
}
