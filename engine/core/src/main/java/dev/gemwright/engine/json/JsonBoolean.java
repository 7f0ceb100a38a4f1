package dev.gemwright.engine.json;

import org.jspecify.annotations.Nullable;

/** JSON's {@code true} or {@code false}. */
public record JsonBoolean(boolean value, int line) implements Json {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsonBoolean that && value == that.value;
    }

    @Override
    public int hashCode() {
        return Boolean.hashCode(value);
    }
}
