package dev.gemwright.engine.fields.type;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;
import java.util.List;

/**
 * The values of an enum, by their keywords.
 *
 * @param name its name in TypeScript; empty if it has none
 * @param captions what the studio calls each value; none if it has words of its own
 */
public record WordType<K extends Keyword>(String name, List<K> values, List<String> captions) implements ValueType<K> {
    public static <K extends Keyword> WordType<K> of(String name, K[] values, String... captions) {
        return new WordType<>(name, List.of(values), List.of(captions));
    }

    @Override
    public K read(Node node) {
        return node.keyword(values);
    }

    @Override
    public Json write(K value, Form form) {
        return Json.of(value.keyword());
    }
}
