package dev.gemwright.editor.util;

import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A map of bounded weight, which forgets what was used longest ago. It has room for two entries, however heavy. */
public final class RecentMap<K, V> {
    private final Map<K, V> entries = new LinkedHashMap<>(16, 0.75f, true);
    private final long capacity;
    private final ToLongFunction<K> weigher;
    private long weight;

    public RecentMap(long capacity, ToLongFunction<K> weigher) {
        this.capacity = capacity;
        this.weigher = weigher;
    }

    public @Nullable V get(K key) {
        return entries.get(key);
    }

    public void put(K key, V value) {
        if (entries.put(key, value) == null) {
            weight += weigher.applyAsLong(key);
        }
        for (Iterator<K> oldest = entries.keySet().iterator(); weight > capacity && entries.size() > 2; ) {
            weight -= weigher.applyAsLong(oldest.next());
            oldest.remove();
        }
    }

    /** The oldest first. */
    public Map<K, V> entries() {
        return Collections.unmodifiableMap(entries);
    }
}
