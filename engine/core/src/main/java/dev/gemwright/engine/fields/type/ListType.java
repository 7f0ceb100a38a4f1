package dev.gemwright.engine.fields.type;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** A list, or a set that is written as one, of {@code min} to {@code max} items. */
public record ListType<V, C extends Collection<V>>(ValueType<V> item, int min, int max, Function<List<V>, C> collect)
        implements ValueType<C> {
    public static <V> ListType<V, List<V>> of(ValueType<V> item) {
        return of(item, Integer.MAX_VALUE);
    }

    public static <V> ListType<V, List<V>> of(ValueType<V> item, int max) {
        return new ListType<>(item, 0, max, Function.identity());
    }

    public static <V> ListType<V, Set<V>> setOf(ValueType<V> item) {
        return new ListType<>(item, 0, Integer.MAX_VALUE, Set::copyOf);
    }

    public ListType<V, C> atLeast(int least) {
        return new ListType<>(item, least, max, collect);
    }

    @Override
    public C read(Node node) {
        List<V> items = node.list(max, item::read);
        if (items.size() < min) {
            throw node.refusal(
                    "expected at least " + min + (min == 1 ? " item" : " items") + ", found " + items.size());
        }
        return collect.apply(items);
    }

    @Override
    public Json write(C items, Form form) {
        return form.list(new ArrayList<>(items), item::write);
    }

    @Override
    public void check(String path, C items) {
        WholeType.require(path + ".length", items.size(), min, max);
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
