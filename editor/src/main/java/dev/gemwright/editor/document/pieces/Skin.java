package dev.gemwright.editor.document.pieces;

import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The project file's {@code skin}: looks for the built-in pieces. A change leaves the other entries as they are. */
public final class Skin {
    public static final Skin NONE = new Skin(null);

    private final @Nullable JsonObject entries;
    private final Map<ArtKey, Look> looks = new LinkedHashMap<>();
    private final Map<ArtKey, String> spellings = new HashMap<>();
    private final List<String> problems;

    /** Reads the key's value, which may be absent. */
    public Skin(@Nullable Json json) {
        EntryReader reading = new EntryReader();
        entries = json == null || json instanceof JsonNull
                ? JsonObject.EMPTY
                : reading.entry("skin", json, Node::anyObject);
        if (entries != null) {
            entries.members().forEach((written, value) -> {
                Look look = reading.entry("skin." + written, value, node -> read(written, node));
                if (look != null) {
                    looks.put(new ArtKey(written), look);
                }
            });
        }
        problems = reading.problems();
    }

    public Map<ArtKey, Look> looks() {
        return Collections.unmodifiableMap(looks);
    }

    /** The lowest version of a project file that can hold it. */
    public int version() {
        return looks.entrySet().stream()
                .mapToInt(entry ->
                        Math.max(entry.getKey().version(), entry.getValue().version()))
                .max()
                .orElse(1);
    }

    /** What is wrong with the entries, each by its place. */
    public List<String> problems() {
        return problems;
    }

    /** The key's value with this look for one piece; null gives it back its built-in one. */
    public Json with(ArtKey key, @Nullable Look look) throws IOException {
        if (entries == null) {
            throw new IOException("Correct the project file first. " + problems.get(0) + ".");
        }
        String written = spellings.getOrDefault(key, key.text());
        Json old = entries.get(written);
        Extras unknown = old != null && looks.containsKey(key) ? EntryReader.extras(old, LookJson::read) : Extras.NONE;
        return entries.with(written, look == null ? null : LookJson.write(look, Form.BRIEF.keeping(unknown)));
    }

    private Look read(String written, Node node) {
        ArtKey key = new ArtKey(written);
        if (!key.isWellFormed()) {
            throw node.refusal("expected a key such as color:0, special:blast, ingredient, block:crate, overlay:ice"
                    + " or layer:jelly");
        }
        String earlier = spellings.putIfAbsent(key, written);
        if (earlier != null) {
            throw node.refusal("expected each key once, found a duplicate of " + earlier);
        }
        return LookJson.read(node);
    }
}
