package dev.gemwright.engine.model;

import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Immutable copies whose iteration order does not depend on how they were built. */
final class Values {
    private Values() {}

    static <E extends Comparable<E>> Set<E> sorted(Collection<E> items) {
        return Collections.unmodifiableSet(new TreeSet<>(items));
    }

    static <K extends Comparable<K>, V> Map<K, V> sorted(Map<K, V> entries) {
        return Collections.unmodifiableMap(new TreeMap<>(entries));
    }

    /** Null for a value that equals its default, so that stating a default changes nothing. */
    static <T> @Nullable T unlessDefault(T value, T fallback) {
        return value.equals(fallback) ? null : value;
    }
}
