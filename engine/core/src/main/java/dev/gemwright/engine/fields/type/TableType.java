package dev.gemwright.engine.fields.type;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An object that maps keys of one sort to values.
 *
 * @param keys the keys that there are, by their spelling; none if {@code keyOf} accepts too many to list
 * @param keyOf the key that is written this way, in any letter case, or null
 * @param usual what a key that is left out holds; the full form spells these out
 */
public record TableType<K, V>(
        Map<String, K> keys, Function<String, @Nullable K> keyOf, ValueType<V> value, Map<K, V> usual)
        implements ValueType<Map<K, V>> {
    /** A table whose keys are these words. */
    public static <K extends Keyword, V> TableType<K, V> of(Collection<K> words, ValueType<V> value, Map<K, V> usual) {
        Map<String, K> keys = new LinkedHashMap<>();
        words.forEach(word -> keys.put(word.keyword(), word));
        return new TableType<>(
                keys,
                written -> words.stream()
                        .filter(word -> word.keyword().equalsIgnoreCase(written))
                        .findFirst()
                        .orElse(null),
                value,
                usual);
    }

    /** Only the entries that the file has. A null is no entry, unless the values may be missing. */
    @Override
    public Map<K, V> read(Node node) {
        Map<K, V> table = new HashMap<>();
        node.object(fields -> fields.table(written -> spelling(keyOf.apply(written)), keys.keySet()))
                .forEach((key, member) -> {
                    if (!member.isNull() || value instanceof OptionalType) {
                        table.put(keyOf.apply(key), value.read(member));
                    }
                });
        return table;
    }

    @Override
    public Json write(Map<K, V> table, Form form) {
        Members out = form.object();
        for (K key : keys.isEmpty() ? table.keySet() : keys.values()) {
            String spelled = Objects.requireNonNull(spelling(key));
            V held = table.getOrDefault(key, usual.get(key));
            if (held != null
                    && (form.isFull()
                            || !held.equals(usual.get(key))
                            || form.at(spelled).keepsKeys())) {
                out.put(spelled, held, value::write);
            }
        }
        return out.build();
    }

    @Override
    public void check(String path, Map<K, V> table) {
        table.forEach((key, held) -> value.check(path + "." + spelling(key), held));
    }

    private static @Nullable String spelling(@Nullable Object key) {
        return key instanceof Keyword word ? word.keyword() : Objects.toString(key, null);
    }
}
