package dev.gemwright.engine.fields.type;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;

/** How values of one sort are read, written and checked. */
public interface ValueType<V> {
    /** Reads a value, or throws a {@link Refusal} that names its place. */
    V read(Node node);

    Json write(V value, Form form);

    /** Throws a {@link BoardException} for the field at {@code path} if a value that code made is out of range. */
    default void check(String path, V value) {}

    /** The oldest version of the format that can hold the value. */
    default int version(V value) {
        return 1;
    }
}
