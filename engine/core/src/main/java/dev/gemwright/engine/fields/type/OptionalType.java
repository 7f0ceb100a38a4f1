package dev.gemwright.engine.fields.type;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;
import java.util.Optional;

/** A value that may be missing. A field leaves such a one out. */
public record OptionalType<V>(ValueType<V> present) implements ValueType<Optional<V>> {
    @Override
    public Optional<V> read(Node node) {
        return node.isNull() ? Optional.empty() : Optional.of(present.read(node));
    }

    @Override
    public Json write(Optional<V> value, Form form) {
        return value.map(there -> present.write(there, form)).orElse(JsonNull.VALUE);
    }

    @Override
    public void check(String path, Optional<V> value) {
        value.ifPresent(there -> present.check(path, there));
    }

    @Override
    public int version(Optional<V> value) {
        return value.map(present::version).orElse(1);
    }
}
