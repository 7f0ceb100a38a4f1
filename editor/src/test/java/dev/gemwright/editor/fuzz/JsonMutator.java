package dev.gemwright.editor.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Makes a file from the fuzzer's bytes. Changed bytes seldom get past the parser, so those that start with {@link
 * #MARK} are taken as edits to a seed's JSON tree; any others are the file itself.
 */
final class JsonMutator {
    static final byte MARK = 1;
    static final int EDIT_BYTES = 5;

    private static final String ODD_VALUES = """
            [null, true, false, [], {}, [[]], [null], {"odd": 1}, "", " ", "8", "a\\nb", "\\u0000", "\\ud800", "../a",
             0, -0.0, -1, 1, 2, 3, 9, 10, 64, 65, 99, 100, 4096, 0.5, 1e-320, 1e308, 1e999999999, 1e-999999999,
             1000000, -1000000, 2147483647, -2147483648, 4294967295, 9007199254740991, 9223372036854775807]
            """;

    private final List<Json> seeds = new ArrayList<>();
    private final List<Json> oddValues = ((JsonArray) parse(ODD_VALUES.getBytes(UTF_8))).items();
    private final List<Map.Entry<String, Json>> members;

    JsonMutator(List<byte[]> files) throws IOException {
        Set<Map.Entry<String, Json>> found = new LinkedHashSet<>();
        for (byte[] file : files) {
            seeds.add(parse(file));
        }
        seeds.forEach(seed -> collect(seed, found));
        members = List.copyOf(found);
    }

    /** The seeds' keys and short words, for the fuzzer's dictionary. */
    List<String> words() {
        Set<String> words = new LinkedHashSet<>();
        for (Map.Entry<String, Json> member : members) {
            words.add(member.getKey());
            if (member.getValue() instanceof JsonString text) {
                words.add(text.value());
            }
        }
        return words.stream().filter(word -> word.matches("[\\w+:-]{1,30}")).toList();
    }

    byte[] file(byte[] input) {
        if (input.length < 2 || input[0] != MARK) {
            return input;
        }
        Json tree = seeds.get(Byte.toUnsignedInt(input[1]) % seeds.size());
        ByteBuffer edits = ByteBuffer.wrap(input, 2, Math.min(input.length - 2, 8 * EDIT_BYTES));
        while (edits.remaining() >= EDIT_BYTES) {
            int[] place = {edits.getChar() % size(tree)};
            int kind = edits.get() & 7;
            int choice = edits.getChar();
            tree = change(tree, place, old -> edit(old, kind, choice));
        }
        return JsonPrinter.compact(tree).getBytes(UTF_8);
    }

    private Json edit(Json old, int kind, int choice) {
        Map.Entry<String, Json> graft = members.get(choice % members.size());
        if (old instanceof JsonObject object && kind < 7) {
            List<String> keys = List.copyOf(object.members().keySet());
            if (kind < 4 || keys.isEmpty()) {
                return object.with(graft.getKey(), graft.getValue());
            }
            return kind == 4 ? object.with("odd", graft.getValue()) : object.with(keys.get(choice % keys.size()), null);
        }
        if (old instanceof JsonArray list && !list.items().isEmpty() && kind < 5) {
            List<Json> items = new ArrayList<>(list.items());
            Json item = items.remove(choice % items.size());
            items.addAll(List.of(item, item).subList(0, kind % 3));
            return Json.of(items);
        }
        return kind == 0 ? graft.getValue() : oddValues.get(choice % oddValues.size());
    }

    /** Edits the value at this index in the tree's order, counting the index down on the way. */
    private static Json change(Json json, int[] before, UnaryOperator<Json> edit) {
        if (before[0]-- <= 0) {
            return before[0] == -1 ? edit.apply(json) : json;
        }
        if (json instanceof JsonObject object) {
            for (Map.Entry<String, Json> member : object.members().entrySet()) {
                Json value = change(member.getValue(), before, edit);
                if (before[0] < 0) {
                    return object.with(member.getKey(), value);
                }
            }
        } else if (json instanceof JsonArray list) {
            return Json.of(list.items().stream()
                    .map(item -> change(item, before, edit))
                    .toList());
        }
        return json;
    }

    private static int size(Json json) {
        int size = 1;
        for (Json child : children(json)) {
            size += size(child);
        }
        return size;
    }

    private static void collect(Json json, Set<Map.Entry<String, Json>> found) {
        if (json instanceof JsonObject object) {
            found.addAll(object.members().entrySet());
        }
        children(json).forEach(child -> collect(child, found));
    }

    private static Iterable<Json> children(Json json) {
        if (json instanceof JsonObject object) {
            return object.members().values();
        }
        return json instanceof JsonArray list ? list.items() : List.of();
    }

    private static Json parse(byte[] file) throws IOException {
        return StoredFile.parse(file, "seed", Node::json).value();
    }
}
