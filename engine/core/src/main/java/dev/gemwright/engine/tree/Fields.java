package dev.gemwright.engine.tree;

import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonObject;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The members of an object being read. A key is known once it has been asked for; {@code null} counts as absent. */
public final class Fields {
    private Node node;
    private final JsonObject object;
    private final Set<String> known = new LinkedHashSet<>();

    Fields(Node node, JsonObject object) {
        this.node = node;
        this.object = object;
    }

    /** The member, which must be there. */
    public Node required(String key) {
        known.add(key);
        Json value = object.get(key);
        if (value != null) {
            return node.member(key, value);
        }
        String reason = "expected the key " + MessageParts.quote(key);
        for (String other : object.members().keySet()) {
            if (!known.contains(other) && MessageParts.isSlip(other, key)) {
                throw node.refusal(reason + ", found " + MessageParts.quote(other));
            }
        }
        throw node.refusal(reason + ", which is missing");
    }

    /** The member, or null. */
    public @Nullable Node optional(String key) {
        known.add(key);
        Json value = object.get(key);
        return value == null || value instanceof JsonNull ? null : node.member(key, value);
    }

    /** The member, mapped, or null. */
    public <T> @Nullable T optional(String key, Function<Node, T> mapping) {
        Node member = optional(key);
        return member == null ? null : mapping.apply(member);
    }

    /** The member, mapped, or the fallback. */
    public <T> T optional(String key, Function<Node, T> mapping, T fallback) {
        Node member = optional(key);
        return member == null ? fallback : mapping.apply(member);
    }

    /**
     * As {@link #optional(String)}, for a key that came with this version of the format. In an older file it is somebody's own
     * key, which must not change how the file plays.
     */
    public @Nullable Node since(int version, String key) {
        Json value = object.get(key);
        if (value == null || node.version() >= version) {
            return optional(key);
        }
        known.add(key);
        node.keep(new Extras.Entry(node.ownedPath(), key, value, version));
        node.member(key, value)
                .warn(() -> "unknown key in version " + node.version() + "; to use it, set \"version\" to " + version);
        return null;
    }

    /** Passes the member on if it is there. */
    public void ifPresent(String key, Consumer<Node> use) {
        Node member = optional(key);
        if (member != null) {
            use.accept(member);
        }
    }

    /**
     * The members of an object that is a table, sorted by key, nulls included.
     *
     * @param spelling gives a key's one right spelling, or null for an unknown key
     * @param examples keys to suggest for an unknown one
     */
    public Map<String, Node> table(Function<String, @Nullable String> spelling, Collection<String> examples) {
        known.addAll(examples);
        Map<String, Node> table = new TreeMap<>();
        object.members().forEach((written, value) -> {
            String key = spelling.apply(written);
            if (key != null) {
                known.add(written);
                if (table.put(key, node.member(key, value)) != null) {
                    throw node.member(written, value).refusal("expected each key once, found a duplicate of " + key);
                }
            }
        });
        return table;
    }

    void readAsVersion(int version) {
        node = node.inVersion(version);
    }

    void keepUnknown() {
        if (known.containsAll(object.members().keySet())) {
            return;
        }
        List<String> path = node.ownedPath();
        object.members().forEach((key, value) -> {
            if (!known.contains(key)) {
                node.keep(new Extras.Entry(path, key, value));
                // Code editors find a file's schema by this key, so it is no slip.
                if (!key.equals("$schema")) {
                    node.member(key, value).warn(() -> unknown(key));
                }
            }
        });
    }

    private String unknown(String key) {
        String nearest = MessageParts.nearest(key, known);
        if (nearest == null) {
            return "unknown key";
        }
        return MessageParts.isSlip(key, nearest)
                ? "unknown key; did you mean " + MessageParts.quote(nearest) + "?"
                : "unknown key; the nearest known one is " + MessageParts.quote(nearest);
    }
}
