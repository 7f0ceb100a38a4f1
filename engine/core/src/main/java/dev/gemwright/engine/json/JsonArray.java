package dev.gemwright.engine.json;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A JSON array. */
public record JsonArray(List<Json> items, int line) implements Json {
    /** Copies the items. */
    public JsonArray {
        items = List.copyOf(items);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsonArray that && items.equals(that.items);
    }

    @Override
    public int hashCode() {
        return items.hashCode();
    }
}
