package dev.gemwright.engine.fields.type;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** A list, or a set that is written as one, of at most {@code max} items. */
public record ListType<V, C extends Collection<V>>(ValueType<V> item, int max, Function<List<V>, C> collect)
        implements ValueType<C> {
    public static <V> ListType<V, List<V>> of(ValueType<V> item) {
        return of(item, Integer.MAX_VALUE);
    }

    public static <V> ListType<V, List<V>> of(ValueType<V> item, int max) {
        return new ListType<>(item, max, Function.identity());
    }

    public static <V> ListType<V, Set<V>> setOf(ValueType<V> item) {
        return new ListType<>(item, Integer.MAX_VALUE, Set::copyOf);
    }

    @Override
    public C read(Node node) {
        return collect.apply(node.list(max, item::read));
    }

    @Override
    public Json write(C items, Form form) {
        return form.list(new ArrayList<>(items), item::write);
    }

    @Override
    public void check(String path, C items) {
        WholeType.require(path + ".length", items.size(), 0, max);
        int index = 0;
        for (V value : items) {
            item.check(path + "[" + index++ + "]", value);
        }
    }

    @Override
    public int version(C items) {
        return items.stream().mapToInt(item::version).max().orElse(1);
    }
}
