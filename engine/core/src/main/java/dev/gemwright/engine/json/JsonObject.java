package dev.gemwright.engine.json;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON object. Its members keep their order, which equality ignores. */
public record JsonObject(Map<String, Json> members, int line) implements Json {
    /** The object with no members. */
    public static final JsonObject EMPTY = new JsonObject(Map.of(), 0);

    /** Copies the members. */
    public JsonObject {
        members = Collections.unmodifiableMap(new LinkedHashMap<>(members));
    }

    /** The member with this key, or null. */
    public @Nullable Json get(String key) {
        return members.get(key);
    }

    /** A copy with the member set in place or appended; a null value removes it. */
    public JsonObject with(String key, @Nullable Json value) {
        Map<String, Json> copy = new LinkedHashMap<>(members);
        if (value == null) {
            copy.remove(key);
        } else {
            copy.put(key, value);
        }
        return new JsonObject(copy, line);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsonObject that && members.equals(that.members);
    }

    @Override
    public int hashCode() {
        return members.hashCode();
    }
}
