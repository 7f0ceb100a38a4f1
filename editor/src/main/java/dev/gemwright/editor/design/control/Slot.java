package dev.gemwright.editor.design.control;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.engine.level.Level;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The value behind a field. */
public interface Slot<T> {
    T get();

    /** Shows this value for now, in place of the last previewed one. */
    void preview(T value);

    /** Keeps the previewed value. */
    void commit();

    /** A value of the level, whose change is one undo step with this name. */
    static <T> Slot<T> of(DesignModel model, String step, Function<Level, T> read, BiFunction<Level, T, Level> write) {
        return new Slot<>() {
            @Override
            public T get() {
                return read.apply(model.level());
            }

            @Override
            public void preview(T value) {
                model.preview(step, level -> read.apply(level).equals(value) ? level : write.apply(level, value));
            }

            @Override
            public void commit() {
                model.commit();
            }
        };
    }
}
