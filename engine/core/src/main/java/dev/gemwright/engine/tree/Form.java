package dev.gemwright.engine.tree;

import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** How one value is to be written: with or without its defaults, and with which unknown keys at and below it. */
public final class Form {
    /** Defaults left out, and no unknown keys. */
    public static final Form BRIEF = new Form(false, 1);
    /** Defaults spelled out, and no unknown keys. */
    public static final Form FULL = new Form(true, 1);

    private final boolean full;
    private final int version;
    private final Map<String, Json> unknown = new LinkedHashMap<>();
    private final Map<String, Form> below = new HashMap<>();

    private Form(boolean full, int version) {
        this.full = full;
        this.version = version;
    }

    /** The same treatment of defaults, for a file of this version. */
    public Form inVersion(int version) {
        return new Form(full, version);
    }

    /** The version of the file that is being written. */
    public int version() {
        return version;
    }

    /** The same treatment of defaults, for a value that owns these unknown keys. */
    public Form keeping(Extras extras) {
        Form root = new Form(full, version);
        for (Extras.Entry entry : extras.entries()) {
            Form holder = root;
            for (String segment : entry.path()) {
                holder = holder.below.computeIfAbsent(segment, unused -> new Form(full, version));
            }
            holder.unknown.put(entry.keyIn(version), entry.value());
        }
        return root;
    }

    /** Whether defaults are spelled out. */
    public boolean isFull() {
        return full;
    }

    /** Whether there are unknown keys here or below, so that the value must be written even if it is a default. */
    public boolean keepsKeys() {
        return !unknown.isEmpty() || !below.isEmpty();
    }

    /** The form of a member. */
    public Form at(String key) {
        return below.getOrDefault(key, keepsKeys() ? new Form(full, version) : this);
    }

    /** Starts an object. */
    public Members object() {
        return new Members(this);
    }

    /** A list with each item written in its own form. */
    public <T> JsonArray list(List<T> items, BiFunction<T, Form, ? extends Json> writer) {
        List<Json> written = new ArrayList<>();
        for (T item : items) {
            written.add(writer.apply(item, at(Integer.toString(written.size()))));
        }
        return Json.of(written);
    }

    Map<String, Json> unknown() {
        return unknown;
    }
}
