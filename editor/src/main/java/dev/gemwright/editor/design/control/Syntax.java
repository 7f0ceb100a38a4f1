package dev.gemwright.editor.design.control;

import java.text.ParseException;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** How a field's value is written, read and stepped. */
public interface Syntax<T> {
    /** Any text. A field has one line, so signs stand for line breaks and tabs. */
    Syntax<String> TEXT = new Syntax<>() {
        @Override
        public String format(String value) {
            return value.replace('\n', '␤').replace('\r', '␍').replace('\t', '␉');
        }

        @Override
        public String parse(String text) {
            return text.replace('␤', '\n').replace('␍', '\r').replace('␉', '\t');
        }
    };

    String format(T value);

    /** Reads a value. The message of a refusal tells the designer what would do. */
    T parse(String text) throws ParseException;

    /** What the arrows do to a value, if they do anything. */
    default Optional<BiFunction<T, Integer, T>> stepper() {
        return Optional.empty();
    }

    /** This syntax for the values that pass a test; the others are refused for this reason. */
    default Syntax<T> requiring(Predicate<T> test, String reason) {
        return new CheckedSyntax<>(() -> this, test, reason);
    }

    /** A syntax that changes with the level, such as the range of its columns. */
    static <T> Syntax<T> of(Supplier<Syntax<T>> current) {
        return new CheckedSyntax<>(current, value -> true, "");
    }
}
