package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Header;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.JsonPrinter.Lines;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a project file holds. It keeps the whole JSON, so that unknown keys survive. */
record ProjectFile(JsonObject json, List<String> levels) {
    private static final Header HEADER = new Header("gemwright-project", 1);
    private static final String LEVELS = "levels";
    private static final Map<String, Lines> LAYOUT = Map.of(
            LEVELS, Lines.ROWS, Project.PIECES, Lines.ROWS, Project.SKIN, Lines.EACH, Project.EXPORT, Lines.EACH);

    static final ProjectFile EMPTY = new ProjectFile(
                    JsonObject.EMPTY
                            .with("format", Json.of(HEADER.format()))
                            .with("version", Json.of(HEADER.version())),
                    List.of())
            .withLevels(List.of());

    static Loaded<ProjectFile> read(Path file) throws IOException {
        return StoredFile.load(file, root -> new ProjectFile(root.anyObject(), root.object(ProjectFile::levels)));
    }

    private static List<String> levels(Fields fields) {
        HEADER.require(fields);
        return fields.optional(LEVELS, list -> list.list(Node::text), List.of());
    }

    Optional<Json> get(String key) {
        return Optional.ofNullable(json.get(key)).filter(value -> !(value instanceof JsonNull));
    }

    ProjectFile with(String key, @Nullable Json value) {
        return new ProjectFile(json.with(key, value), levels);
    }

    ProjectFile withLevels(List<String> names) {
        return new ProjectFile(
                json.with(LEVELS, Json.of(names.stream().map(Json::of).toList())), names);
    }

    void write(Path file) throws IOException {
        AtomicFile.write(file, JsonPrinter.print(json, levels.isEmpty() ? without(LEVELS) : LAYOUT));
    }

    private static Map<String, Lines> without(String key) {
        Map<String, Lines> layout = new HashMap<>(LAYOUT);
        layout.remove(key);
        return layout;
    }
}
