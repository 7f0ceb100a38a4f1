package dev.gemwright.engine.fields.type;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One key of an object in a file, and the property of an immutable value that it stands for. The methods that return a
 * field belong to its declaration, and are not called after it.
 *
 * @param <O> the value that owns it
 */
public final class Field<O, V> {
    /** When the key must be there, and when it is written. */
    public enum Presence {
        /** It is written unless it is the default, which only the full form spells out. */
        USUAL,
        /** It is never written while it is the default. */
        ONLY_IF_SET,
        /** It is always written, but a file may leave it out. */
        ALWAYS,
        REQUIRED
    }

    /** The field's row in the inspector: where it stands, what it says, and for which owners it has an effect. */
    public record InspectorRow<O>(String section, String caption, String tooltip, Predicate<O> hasEffect) {}

    private final String key;
    private final ValueType<V> type;
    private final Function<O, V> get;
    private final BiFunction<O, V, O> with;
    private String about = "";
    private Presence presence = Presence.USUAL;
    private int since = 1;
    private Predicate<O> applies = owner -> true;
    private boolean requiredWhereItApplies;
    private @Nullable Function<O, V> usual;
    private @Nullable InspectorRow<O> row;
    private BiFunction<O, Node, V> reader;
    private BiFunction<O, Form, V> written;

    public Field(String key, ValueType<V> type, Function<O, V> get, BiFunction<O, V, O> with) {
        this.key = key;
        this.type = type;
        this.get = get;
        this.with = with;

        reader = (owner, node) -> type.read(node);
        written = (owner, form) -> get.apply(owner);
    }

    /** Describes it to someone who writes the file by hand. */
    public Field<O, V> about(String description) {
        about = description;
        return this;
    }

    public Field<O, V> presence(Presence chosen) {
        presence = chosen;
        return this;
    }

    public Field<O, V> required() {
        return presence(Presence.REQUIRED);
    }

    /** Only such owners have the key, and they must. */
    public Field<O, V> requiredIf(Predicate<O> condition) {
        applies = condition;
        requiredWhereItApplies = true;
        return this;
    }

    /** The key came with this version of the format. */
    public Field<O, V> since(int version) {
        since = version;
        return this;
    }

    /** The key came with this version, and is rare: not even the full form spells out its default. */
    public Field<O, V> rarelySince(int version) {
        return since(version).presence(Presence.ONLY_IF_SET);
    }

    /** The default depends on the owner's other fields. */
    public Field<O, V> usually(Function<O, V> value) {
        usual = value;
        return this;
    }

    /** It is read with a look at the fields before it. */
    public Field<O, V> readBy(BiFunction<O, Node, V> custom) {
        reader = custom;
        return this;
    }

    /** What is written depends on the form. */
    public Field<O, V> writtenAs(BiFunction<O, Form, V> custom) {
        written = custom;
        return this;
    }

    /** It has a row in this section of the inspector. */
    public Field<O, V> row(String section, String caption, String tooltip) {
        row = new InspectorRow<>(section, caption, tooltip, owner -> true);
        return this;
    }

    /** Its row shows only where the field has an effect, or is set anyway. */
    public Field<O, V> shownIf(Predicate<O> hasEffect) {
        InspectorRow<O> words = Objects.requireNonNull(row);
        row = new InspectorRow<>(words.section(), words.caption(), words.tooltip(), hasEffect);
        return this;
    }

    /** This field as one of a value that holds its owner. */
    public <W> Field<W, V> within(Function<W, O> part, BiFunction<W, O, W> withPart) {
        Field<W, V> field = new Field<>(
                key, type, get.compose(part), (whole, value) -> withPart.apply(whole, with(part.apply(whole), value)));
        field.usual = usual == null ? null : usual.compose(part);
        return field.about(about).presence(presence).since(since);
    }

    public String key() {
        return key;
    }

    public ValueType<V> type() {
        return type;
    }

    public String about() {
        return about;
    }

    public Presence presence() {
        return presence;
    }

    public int since() {
        return since;
    }

    public @Nullable InspectorRow<O> row() {
        return row;
    }

    public V get(O owner) {
        return get.apply(owner);
    }

    public O with(O owner, V value) {
        return with.apply(owner, value);
    }

    /** Whether every owner has the same default, which is the value in its type's blank one. */
    public boolean hasFixedDefault() {
        return usual == null && presence != Presence.REQUIRED;
    }

    /** Whether the owner has another value than the default. */
    public boolean isSet(O owner, O blank) {
        return !get(owner).equals(usual == null ? get(blank) : usual.apply(owner));
    }

    O read(O owner, Fields fields, Area area) {
        if (!applies.test(owner)) {
            return owner;
        }
        Node node = presence == Presence.REQUIRED || requiredWhereItApplies
                ? fields.required(key)
                : fields.since(since, key);
        return node == null ? owner : with(owner, reader.apply(owner, node.on(area)));
    }

    void write(O owner, O blank, Form form, Members out) {
        V value = written.apply(owner, form);
        boolean spelledOut = form.isFull() && presence == Presence.USUAL && form.version() >= since;
        if (value instanceof Optional<?> optional && optional.isEmpty()) {
            return;
        }
        if (presence == Presence.ALWAYS || presence == Presence.REQUIRED) {
            out.put(key, value, type::write);
        } else if (type instanceof ObjectType || type instanceof TableType) {
            // It may hold unknown keys though all its own are defaults.
            Json section =
                    type.write(value, form.version() >= since || isSet(owner, blank) ? form.at(key) : Form.BRIEF);
            out.put(key, section.equals(JsonObject.EMPTY) ? null : section);
        } else if (spelledOut || isSet(owner, blank)) {
            out.put(key, value, type::write);
        }
    }

    void check(String path, O owner, O blank) {
        V value = get(owner);
        if (!hasFixedDefault() || !value.equals(get(blank))) {
            type.check(path.isEmpty() ? key : path + "." + key, value);
        }
    }

    int version(O owner, O blank) {
        return Math.max(since > 1 && isSet(owner, blank) ? since : 1, type.version(get(owner)));
    }
}
