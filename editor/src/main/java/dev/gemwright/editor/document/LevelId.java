package dev.gemwright.editor.document;

import dev.gemwright.editor.document.disk.LegalNames;
import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The name by which a game knows a level, as far as the level alone decides it. Among other levels, one that is not
 * fixed may get a number.
 */
public record LevelId(String text, Origin origin) {
    /** The key of a fixed id in a level's design. */
    public static final String KEY = "id";
    /** The key that marks a new level. Without it, a stored level with no id would be taken for an older one. */
    public static final String FOLLOWS_NAME = "idFollowsName";

    /** Where an id comes from. */
    public enum Origin {
        /** The level holds it. */
        FIXED,
        /** A stored level with no id may be in a game already, under its file's name. */
        FILE_NAME,
        /** A new level that has never been exported. */
        LEVEL_NAME
    }

    /** The id of a level that has this file, or none yet. */
    public static LevelId of(Level level, @Nullable Path file) {
        return of(level.name(), level.design(), file);
    }

    /** The id of a stored level, which need not be a valid one. If the file is no JSON, its name is all there is. */
    public static LevelId read(Path file) {
        JsonObject level;
        try {
            level = StoredFile.load(file, Node::anyObject).value();
        } catch (IOException e) {
            level = JsonObject.EMPTY;
        }
        return of(
                level.get("name") instanceof JsonString name ? name.value() : "",
                level.get("design") instanceof JsonObject design ? design : JsonObject.EMPTY,
                file);
    }

    /** The id of a stored level that has no other. */
    public static String ofFileName(Path file) {
        return LegalNames.legal(LevelNames.stem(PortableNames.of(file)));
    }

    /** Whether a game's files can be named so on every system. */
    public static boolean isLegal(String id) {
        return LegalNames.legal(id).equals(id);
    }

    /** The level with this id, in place of any other. */
    public static Level set(Level level, String id) {
        return with(level, KEY, Json.of(id));
    }

    /** The level with this id, unless it has a fixed one. */
    public static Level fix(Level level, String id) {
        return of(level, null).isFixed() ? level : set(level, id);
    }

    /** The level as a new one, whose id follows its name. */
    public static Level renew(Level level) {
        return with(level, FOLLOWS_NAME, Json.of(true));
    }

    public boolean isFixed() {
        return origin == Origin.FIXED;
    }

    public boolean followsName() {
        return origin == Origin.LEVEL_NAME;
    }

    public boolean followsFile() {
        return origin == Origin.FILE_NAME;
    }

    private static LevelId of(String name, JsonObject design, @Nullable Path file) {
        Json id = design.get(KEY);
        if (id != null && !(id instanceof JsonNull)) {
            return new LevelId(id instanceof JsonString text ? text.value() : JsonPrinter.compact(id), Origin.FIXED);
        }
        String stem = file == null ? "" : ofFileName(file);
        return file == null || Json.of(true).equals(design.get(FOLLOWS_NAME))
                ? new LevelId(LegalNames.legal(LevelNames.stemFor(name.isBlank() ? stem : name)), Origin.LEVEL_NAME)
                : new LevelId(stem, Origin.FILE_NAME);
    }

    // The key goes first, where people find it before the long list of replays.
    private static Level with(Level level, String key, Json value) {
        Map<String, Json> design = new LinkedHashMap<>(Map.of(key, value));
        design.putAll(level.design().with(KEY, null).with(FOLLOWS_NAME, null).members());
        return level.toBuilder().design(Json.of(design)).build();
    }
}
