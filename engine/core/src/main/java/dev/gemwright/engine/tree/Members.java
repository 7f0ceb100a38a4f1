package dev.gemwright.engine.tree;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.model.XY;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An object being written. {@code put} skips a null; {@code option} also skips a default, unless the form is full. */
public final class Members {
    private final Form form;
    private final Map<String, Json> members = new LinkedHashMap<>();

    Members(Form form) {
        this.form = form;
    }

    /** Starts an object that leaves out defaults and has no unknown keys. */
    public static Members brief() {
        return Form.BRIEF.object();
    }

    /** Adds a value. */
    public Members put(String key, @Nullable Json value) {
        if (value != null) {
            members.put(key, value);
        }
        return this;
    }

    /** Adds a string. */
    public Members put(String key, @Nullable String value) {
        return value == null ? this : put(key, Json.of(value));
    }

    /** Adds an enum value. */
    public Members put(String key, @Nullable Keyword value) {
        return value == null ? this : put(key, value.keyword());
    }

    /** Adds a whole number. */
    public Members put(String key, long value) {
        return put(key, Json.of(value));
    }

    /** Adds a whole number that may be absent. */
    public Members put(String key, @Nullable Integer value) {
        return value == null ? this : put(key, value.longValue());
    }

    /** Adds {@code true} or {@code false}. */
    public Members put(String key, boolean value) {
        return put(key, Json.of(value));
    }

    /** Adds what the writer makes of a value. */
    public <T> Members put(String key, @Nullable T value, BiFunction<T, Form, ? extends Json> writer) {
        return value == null ? this : put(key, writer.apply(value, form.at(key)));
    }

    /** Adds a list, even an empty one. */
    public <T> Members list(String key, List<T> items, BiFunction<T, Form, ? extends Json> writer) {
        return put(key, form.at(key).list(items, writer));
    }

    /** Adds a list of what a function makes of each item. */
    public <T> Members each(String key, List<T> items, Function<T, ? extends Json> writer) {
        return list(key, items, (item, unused) -> writer.apply(item));
    }

    /** Adds a list with an object for each item, whose members the writer puts. */
    public <T> Members objects(String key, List<T> items, BiFunction<T, Members, Members> writer) {
        return list(
                key, items, (item, each) -> writer.apply(item, each.object()).build());
    }

    /** Adds a list of whole numbers. */
    public Members numbers(String key, List<? extends Number> numbers) {
        return each(key, numbers, number -> Json.of(number.longValue()));
    }

    /** Adds a list whose default is empty. */
    public <T> Members optionalList(String key, List<T> items, BiFunction<T, Form, ? extends Json> writer) {
        return items.isEmpty() && !form.isFull() ? this : list(key, items, writer);
    }

    /** Adds a flag that has a default. */
    public Members option(String key, boolean value, boolean fallback) {
        return value == fallback && !form.isFull() ? this : put(key, value);
    }

    /** Adds a cell's place. */
    public Members put(String key, @Nullable XY at) {
        return put(key, at, Area::write);
    }

    /** Adds a list of cells' places. */
    public Members places(String key, List<XY> places) {
        return list(key, places, Area::write);
    }

    /** Adds a list of strings. */
    public Members texts(String key, List<String> texts) {
        return each(key, texts, Json::of);
    }

    /** Adds an object of options, unless none of them was written. */
    public <T> Members section(String key, T value, BiFunction<T, Form, JsonObject> writer) {
        JsonObject section = writer.apply(value, form.at(key));
        return section.members().isEmpty() ? this : put(key, section);
    }

    /** The object, with the form's unknown keys last. */
    public JsonObject build() {
        form.unknown().forEach(members::putIfAbsent);
        return Json.of(members);
    }
}
