package dev.gemwright.editor.util;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Changed copies of lists and maps. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> added(List<T> items, T item) {
        return changed(items, copy -> copy.add(item));
    }

    public static <T> List<T> joined(Collection<? extends T> first, Collection<? extends T> second) {
        return Stream.<T>concat(first.stream(), second.stream()).toList();
    }

    public static <T, R> List<R> mapped(Collection<T> items, Function<? super T, R> change) {
        return items.stream().map(change).toList();
    }

    public static <T> List<T> filtered(Collection<T> items, Predicate<? super T> test) {
        return items.stream().filter(test).toList();
    }

    public static <T> List<T> replaced(List<T> items, int index, T item) {
        return changed(items, copy -> copy.set(index, item));
    }

    /** The same list if it has no such item. */
    public static <T> List<T> removed(List<T> items, int index) {
        return index < items.size() ? changed(items, copy -> copy.remove(index)) : items;
    }

    /** With an item and the next one exchanged; the same list if there is no next one. */
    public static <T> List<T> swapped(List<T> items, int index) {
        return index + 1 < items.size() ? changed(items, copy -> Collections.swap(copy, index, index + 1)) : items;
    }

    /** With another value for the key, or without the key. */
    public static <K, V> Map<K, V> with(Map<K, V> map, K key, Optional<V> value) {
        Map<K, V> copy = new LinkedHashMap<>(map);
        value.ifPresentOrElse(present -> copy.put(key, present), () -> copy.remove(key));
        return copy;
    }

    private static <T> List<T> changed(List<T> items, Consumer<List<T>> change) {
        List<T> copy = new ArrayList<>(items);
        change.accept(copy);
        return List.copyOf(copy);
    }

    /** The first item that passes the test. */
    public static <T> Optional<T> first(Collection<T> items, Predicate<? super T> test) {
        return items.stream().filter(test).findFirst();
    }
}
