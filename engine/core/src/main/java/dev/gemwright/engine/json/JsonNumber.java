package dev.gemwright.engine.json;

import org.jspecify.annotations.Nullable;

/** A JSON number, kept as it was spelled so that no digit is lost. */
public record JsonNumber(String text, int line) implements Json {
    /** The nearest double. */
    public double doubleValue() {
        return Double.parseDouble(text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsonNumber that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }
}
