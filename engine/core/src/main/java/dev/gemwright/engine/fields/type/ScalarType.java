package dev.gemwright.engine.fields.type;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;
import java.util.function.Function;

/** Values with no parts and no range. */
public record ScalarType<V>(String jsonType, Function<Node, V> reader, Function<V, Json> writer)
        implements ValueType<V> {
    public static final ScalarType<Boolean> FLAG = new ScalarType<>("boolean", Node::flag, Json::of);
    public static final ScalarType<String> TEXT = new ScalarType<>("string", Node::text, Json::of);

    @Override
    public V read(Node node) {
        return reader.apply(node);
    }

    @Override
    public Json write(V value, Form form) {
        return writer.apply(value);
    }
}
