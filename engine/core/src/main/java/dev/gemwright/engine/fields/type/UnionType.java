package dev.gemwright.engine.fields.type;

import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** An object in which one key, the tag, says which other keys it has. */
public class UnionType<U> implements ValueType<U> {
    /** The keys for one word of the tag, and the version of the format that brought it. */
    public record Variant<V>(String word, int since, ObjectType<V> type) {}

    private final String name;
    private final String tag;
    private final Function<U, String> wordOf;
    private final Map<String, Variant<? extends U>> variants = new LinkedHashMap<>();

    public UnionType(String name, String tag, Function<U, String> wordOf) {
        this.name = name;
        this.tag = tag;
        this.wordOf = wordOf;
    }

    /** Declares the variant of a value that has every fixed default, and gives the type to declare its fields on. */
    public final <V extends U> ObjectType<V> variant(V blank) {
        return variantSince(1, blank);
    }

    /** The same, for a variant that came with this version of the format. */
    public final <V extends U> ObjectType<V> variantSince(int version, V blank) {
        Variant<V> variant = new Variant<>(wordOf.apply(blank), version, new ObjectType<>("", blank));
        variants.put(variant.word, variant);
        return variant.type;
    }

    /** Its name in TypeScript. */
    public final String name() {
        return name;
    }

    public final String tag() {
        return tag;
    }

    public final List<Variant<? extends U>> variants() {
        return List.copyOf(variants.values());
    }

    /** The variant of a value, whose fields take that value. */
    @SuppressWarnings("unchecked") // Its word says which class the value has.
    public final Variant<U> variantOf(U value) {
        return (Variant<U>) Objects.requireNonNull(variants.get(wordOf.apply(value)));
    }

    @Override
    public U read(Node node) {
        return node.object(fields -> {
            Node word = fields.required(tag);
            Variant<? extends U> variant =
                    Objects.requireNonNull(variants.get(word.word(List.copyOf(variants.keySet()))));
            word.requireVersion(variant.since);
            return read(variant.type, fields, node.area());
        });
    }

    private static <V> V read(ObjectType<V> type, Fields fields, Area area) {
        return type.readOnto(type.blank(), fields, area);
    }

    @Override
    public JsonObject write(U value, Form form) {
        return write(value, form, form.object());
    }

    /** Writes the value after the keys that are already in {@code out}. */
    protected final JsonObject write(U value, Form form, Members out) {
        return variantOf(value)
                .type
                .addTo(out.put(tag, wordOf.apply(value)), value, form)
                .build();
    }

    @Override
    public void check(String path, U value) {
        variantOf(value).type.check(path, value);
    }

    @Override
    public int version(U value) {
        return Math.max(variantOf(value).since, variantOf(value).type.version(value));
    }
}
