package dev.gemwright.editor.design.control;

import dev.gemwright.editor.art.vector.Drawing;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** One of the values that a control offers. */
public record Option<T>(T value, String name, Drawing picture) {
    public Option(T value, String name) {
        this(value, name, Drawing.EMPTY);
    }

    /** Each constant of an enum, in order. */
    public static <E extends Enum<E>> List<Option<E>> all(Class<E> type, Function<E, String> name) {
        return Stream.of(type.getEnumConstants())
                .map(value -> new Option<>(value, name.apply(value)))
                .toList();
    }

    @Override
    public String toString() {
        return name;
    }
}
