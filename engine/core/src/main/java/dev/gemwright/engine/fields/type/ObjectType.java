package dev.gemwright.engine.fields.type;

import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An object whose keys are declared fields. They are read and written in their order. */
public final class ObjectType<O> implements ValueType<O> {
    private final String name;
    private final O blank;
    private final List<Field<O, ?>> fields = new ArrayList<>();
    private BiConsumer<String, O> rule = (path, value) -> {};
    private @Nullable Function<O, Area> board;

    /**
     * @param name its name in TypeScript; empty if it has none
     * @param blank what reading starts from, which has every fixed default
     */
    public ObjectType(String name, O blank) {
        this.name = name;
        this.blank = blank;
    }

    /** Adds a field that several types share. Part of the declaration. */
    public <V> Field<O, V> add(Field<O, V> field) {
        fields.add(field);
        return field;
    }

    /** Declares the next field. */
    public <V> Field<O, V> field(String key, ValueType<V> type, Function<O, V> get, BiFunction<O, V, O> with) {
        return add(new Field<>(key, type, get, with));
    }

    public Field<O, Boolean> flag(String key, Function<O, Boolean> get, BiFunction<O, Boolean, O> with) {
        return field(key, ScalarType.FLAG, get, with);
    }

    /** Declares a field for a property that may be null. */
    public <V> Field<O, Optional<V>> nullable(
            String key, ValueType<V> type, Function<O, @Nullable V> get, BiFunction<O, @Nullable V, O> with) {
        Function<O, Optional<V>> read = owner -> Optional.ofNullable(get.apply(owner));
        return field(key, new OptionalType<>(type), read, (owner, value) -> with.apply(owner, value.orElse(null)));
    }

    /** For declaring the fields of a value that is changed through its builder. */
    public <B> BuilderFields<O, B> through(Function<O, B> toBuilder, Function<B, O> build) {
        return new BuilderFields<>(this, toBuilder, build);
    }

    /** Not even the full form spells out the defaults of the fields so far. Part of the declaration. */
    public ObjectType<O> withoutDefaults() {
        fields.stream()
                .filter(field -> field.presence() == Field.Presence.USUAL)
                .forEach(field -> field.presence(Field.Presence.ONLY_IF_SET));
        return this;
    }

    /** This type with only these of its keys. */
    public ObjectType<O> only(String... keys) {
        ObjectType<O> part = new ObjectType<>("", blank);
        fields.stream().filter(field -> List.of(keys).contains(field.key())).forEach(part.fields::add);
        return part;
    }

    /** Adds a check that looks at several fields, after their own. Part of the declaration. */
    public ObjectType<O> checkedBy(BiConsumer<String, O> check) {
        rule = check;
        return this;
    }

    /** The places in its fields must lie on this board, by the fields before them. Part of the declaration. */
    public ObjectType<O> onBoard(Function<O, Area> area) {
        board = area;
        return this;
    }

    public String name() {
        return name;
    }

    public O blank() {
        return blank;
    }

    public List<Field<O, ?>> fields() {
        return List.copyOf(fields);
    }

    @Override
    public O read(Node node) {
        return readOnto(blank, node);
    }

    /** This value with the fields that the object has. */
    public O readOnto(O start, Node node) {
        return node.object(members -> readOnto(start, members, node.area()));
    }

    O readOnto(O start, Fields members, Area area) {
        O value = start;
        for (Field<O, ?> field : fields) {
            value = field.read(value, members, board == null ? area : board.apply(value));
        }
        return value;
    }

    @Override
    public JsonObject write(O value, Form form) {
        return addTo(form.object(), value, form).build();
    }

    Members addTo(Members out, O value, Form form) {
        fields.forEach(field -> field.write(value, blank, form, out));
        return out;
    }

    @Override
    public void check(String path, O value) {
        fields.forEach(field -> field.check(path, value, blank));
        rule.accept(path, value);
    }

    @Override
    public int version(O value) {
        return fields.stream()
                .mapToInt(field -> field.version(value, blank))
                .max()
                .orElse(1);
    }

    /** The fields that came after version 1 and that the value sets. */
    public JsonObject writeNewer(O value) {
        Members out = Members.brief();
        fields.stream().filter(field -> field.since() > 1).forEach(field -> field.write(value, blank, Form.BRIEF, out));
        return out.build();
    }
}
