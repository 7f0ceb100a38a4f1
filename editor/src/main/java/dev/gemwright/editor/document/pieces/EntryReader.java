package dev.gemwright.editor.document.pieces;

import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;
import dev.gemwright.engine.tree.Remark;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the entries under one key of the project file one by one, so that a bad one spoils no other. */
public final class EntryReader {
    private final List<String> problems = new ArrayList<>();

    /** The entry at this place, or null if it is refused. */
    public <T> @Nullable T entry(String place, Json json, Function<Node, T> mapping) {
        Node node = Node.root(json);
        try {
            T value = mapping.apply(node);
            node.remarks().forEach(remark -> note(place, remark));
            return value;
        } catch (Refusal refusal) {
            note(place, refusal.remark());
            return null;
        }
    }

    /** Each with its line, if known, its place and its cause. */
    public List<String> problems() {
        return List.copyOf(problems);
    }

    /** The unknown keys of an entry that can be read. */
    public static Extras extras(Json json, Function<Node, ?> mapping) {
        Node node = Node.root(json);
        return Optional.ofNullable(mapping.apply(node))
                .map(unused -> node.extras())
                .orElse(Extras.NONE);
    }

    private void note(String place, Remark remark) {
        String line = remark.line() > 0 ? "Line " + remark.line() + ", " : "";
        String path = remark.path().isEmpty() || remark.path().startsWith("[") ? remark.path() : "." + remark.path();
        // A skin's key and a piece's name are the user's text, and may hold a line break.
        problems.add((line + place + path + ": " + remark.reason()).replaceAll("\\p{Cc}", " "));
    }
}
