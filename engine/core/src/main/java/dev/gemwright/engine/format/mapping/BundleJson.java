package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Bundle;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Header;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A bundle of exported levels. */
public final class BundleJson {
    private static final Header HEADER = new Header("gemwright-bundle", 1);

    private BundleJson() {}

    /** Reads a bundle. */
    public static Bundle read(Node node) {
        return node.object(fields -> {
            HEADER.require(fields);
            Map<String, Level> levels = new LinkedHashMap<>();
            fields.required("levels").list(entry -> entry.object(keys -> readInto(levels, keys)));
            return Bundle.of(levels);
        });
    }

    private static Level readInto(Map<String, Level> levels, Fields entry) {
        Node id = entry.required("id");
        Level level = LevelJson.read(entry.required("level"));
        // It is for other engines; this one deals the same board.
        entry.optional("dealt");
        if (levels.put(id.text(), level) != null) {
            throw id.expected("an id that no earlier level has");
        }
        return level;
    }

    /** One level's entry, with its start board if that is wanted. */
    public static JsonObject entry(String id, Level level, @Nullable BoardSnapshot dealt) {
        return Members.brief()
                .put("id", id)
                .put("level", LevelJson.write(level, Form.FULL))
                .put("dealt", dealt == null ? null : SnapshotJson.writeSavedGame(dealt))
                .build();
    }

    /** A bundle's text, one entry a line. */
    public static String text(List<JsonObject> entries) {
        return JsonPrinter.print(
                HEADER.start(Form.BRIEF).put("levels", Json.of(entries)).build(),
                Map.of("levels", JsonPrinter.Lines.ROWS));
    }
}
