package dev.gemwright.engine.json;

import java.util.Collections;
import java.util.List;
import java.util.Map;

/** An immutable JSON value. Equality ignores where a value was read. */
public sealed interface Json permits JsonObject, JsonArray, JsonString, JsonNumber, JsonBoolean, JsonNull {
    /** The line on which this value starts in its file, from 1, or 0 if it was not read from one. */
    int line();

    /** A string value. */
    static JsonString of(String value) {
        return new JsonString(value, 0);
    }

    /** A whole number. */
    static JsonNumber of(long value) {
        return new JsonNumber(Long.toString(value), 0);
    }

    /** A finite number; a whole one is spelled without a fraction. */
    static JsonNumber of(double value) {
        if (Double.isNaN(value) || Double.isInfinite(value)) {
            throw new IllegalArgumentException("value: JSON has no " + value);
        }
        boolean whole = value == Math.rint(value) && Math.abs(value) < 1e15;
        return whole ? of((long) value) : new JsonNumber(Double.toString(value), 0);
    }

    /** {@code true} or {@code false}. */
    static JsonBoolean of(boolean value) {
        return new JsonBoolean(value, 0);
    }

    /** An array of these items. */
    static JsonArray of(List<? extends Json> items) {
        return new JsonArray(List.copyOf(items), 0);
    }

    /** An object with these members, in the map's order. */
    static JsonObject of(Map<String, ? extends Json> members) {
        return new JsonObject(Collections.unmodifiableMap(members), 0);
    }
}
