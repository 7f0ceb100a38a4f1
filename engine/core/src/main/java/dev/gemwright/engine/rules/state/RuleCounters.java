package dev.gemwright.engine.rules.state;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Named whole numbers in which rules keep their state, so that copies and snapshots are written once. A counter is 0 until it
 * is set. A state's copies share the names.
 */
public final class RuleCounters {
    private final Map<String, Integer> slots;
    private int[] values = new int[0];

    RuleCounters() {
        slots = new HashMap<>();
    }

    RuleCounters(RuleCounters origin) {
        slots = origin.slots;
    }

    /** Where the counter of this name is kept, in this state and all its copies. */
    public int slot(String name) {
        slots.putIfAbsent(name, slots.size());
        return Objects.requireNonNull(slots.get(name));
    }

    public int get(int slot) {
        return slot < values.length ? values[slot] : 0;
    }

    public void set(int slot, int value) {
        values = slot < values.length ? values : Arrays.copyOf(values, slots.size());
        values[slot] = value;
    }

    /** Those that are not 0, by name. */
    public Map<String, Integer> toMap() {
        Map<String, Integer> named = new TreeMap<>();
        slots.forEach((name, slot) -> named.put(name, get(slot)));
        named.values().removeIf(value -> value == 0);
        return named;
    }

    public void setAll(Map<String, Integer> named) {
        Arrays.fill(values, 0);
        named.forEach((name, value) -> set(slot(name), value));
    }

    void copyFrom(RuleCounters other) {
        values = values.length < other.values.length ? new int[other.values.length] : values;
        Arrays.fill(values, 0);
        System.arraycopy(other.values, 0, values, 0, other.values.length);
    }
}
