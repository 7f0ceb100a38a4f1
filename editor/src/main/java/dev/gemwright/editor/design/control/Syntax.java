package dev.gemwright.editor.design.control;

import java.text.ParseException;
import java.util.Optional;
import java.util.function.BiFunction;

/** How a field's value is written, read and stepped. */
public interface Syntax<T> {
    /** Any text. */
    Syntax<String> TEXT = new Syntax<>() {
        @Override
        public String format(String value) {
            return value;
        }

        @Override
        public String parse(String text) {
            return text;
        }
    };

    String format(T value);

    /** Reads a value. The message of a refusal tells the designer what would do. */
    T parse(String text) throws ParseException;

    /** What the arrows do to a value, if they do anything. */
    default Optional<BiFunction<T, Integer, T>> stepper() {
        return Optional.empty();
    }
}
