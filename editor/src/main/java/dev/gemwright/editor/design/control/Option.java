package dev.gemwright.editor.design.control;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One of the values that a control offers. */
public record Option<T>(T value, String name, Drawing picture) {
    public Option(T value, String name) {
        this(value, name, Drawing.EMPTY);
    }

    /** Each constant of an enum, in order. */
    public static <E extends Enum<E>> List<Option<E>> all(Class<E> type, Function<E, String> name) {
        return of(List.of(type.getEnumConstants()), name);
    }

    public static <T> List<Option<T>> of(List<T> values, Function<T, String> name) {
        return Lists.mapped(values, value -> new Option<>(value, name.apply(value)));
    }

    /** The same names and pictures for other values. */
    public static <T, R> List<Option<R>> mapped(List<Option<T>> options, Function<T, R> change) {
        return Lists.mapped(options, one -> new Option<>(change.apply(one.value), one.name, one.picture));
    }

    /** These options after one for no value. */
    public static <T> List<Option<Optional<T>>> orNone(String none, List<Option<T>> options) {
        List<Option<Optional<T>>> all = new ArrayList<>(mapped(options, Optional::of));
        all.add(0, new Option<>(Optional.empty(), none));
        return all;
    }

    @Override
    public String toString() {
        return name;
    }
}
