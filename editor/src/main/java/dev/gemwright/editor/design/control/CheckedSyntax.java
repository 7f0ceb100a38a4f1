package dev.gemwright.editor.design.control;

import java.text.ParseException;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Another syntax, asked for anew each time, whose values must also pass a test. */
record CheckedSyntax<T>(Supplier<Syntax<T>> base, Predicate<T> test, String reason) implements Syntax<T> {
    @Override
    public String format(T value) {
        return base.get().format(value);
    }

    @Override
    public T parse(String text) throws ParseException {
        T value = base.get().parse(text);
        if (!test.test(value)) {
            throw new ParseException(reason, 0);
        }
        return value;
    }

    @Override
    public Optional<BiFunction<T, Integer, T>> stepper() {
        return base.get().stepper().map(step -> (value, by) -> {
            T next = step.apply(value, by);
            return test.test(next) ? next : value;
        });
    }
}
