package dev.gemwright.engine.json;

import org.jspecify.annotations.Nullable;

/** JSON's {@code null}. */
public record JsonNull(int line) implements Json {
    /** A null that was not read from a file. */
    public static final JsonNull VALUE = new JsonNull(0);

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsonNull;
    }

    @Override
    public int hashCode() {
        return 0;
    }
}
