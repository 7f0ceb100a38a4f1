package dev.gemwright.engine.fields.type;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;
import java.util.function.Supplier;

/** A type that is declared further down, as where a special holds an action that holds a special. */
public record DeferredType<V>(Supplier<ValueType<V>> declared) implements ValueType<V> {
    @Override
    public V read(Node node) {
        return declared.get().read(node);
    }

    @Override
    public Json write(V value, Form form) {
        return declared.get().write(value, form);
    }

    @Override
    public void check(String path, V value) {
        declared.get().check(path, value);
    }

    @Override
    public int version(V value) {
        return declared.get().version(value);
    }
}
