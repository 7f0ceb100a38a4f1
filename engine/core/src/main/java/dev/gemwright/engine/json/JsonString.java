package dev.gemwright.engine.json;

import org.jspecify.annotations.Nullable;

/** A JSON string. */
public record JsonString(String value, int line) implements Json {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsonString that && value.equals(that.value);
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }
}
