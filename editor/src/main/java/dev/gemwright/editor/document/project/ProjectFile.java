package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.pieces.Skin;
import dev.gemwright.engine.fields.PieceFields;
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
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a project file holds. It keeps the whole JSON, so that unknown keys survive. */
record ProjectFile(JsonObject json, List<String> levels) {
    private static final Header HEADER = new Header("gemwright-project", 2);
    private static final String VERSION = "version";
    private static final String LEVELS = "levels";
    private static final List<String> SINCE_2 = List.of(Project.RULE_SETS, Project.GAME_FORMAT);
    private static final Map<String, Lines> LAYOUT = Map.of(
            LEVELS,
            Lines.ROWS,
            Project.PIECES,
            Lines.ROWS,
            Project.SKIN,
            Lines.EACH,
            Project.EXPORT,
            Lines.EACH,
            Project.RULE_SETS,
            Lines.ROWS);

    static final ProjectFile EMPTY = new ProjectFile(
                    JsonObject.EMPTY.with("format", Json.of(HEADER.format())).with(VERSION, Json.of(1)), List.of())
            .withLevels(List.of());

    static Loaded<ProjectFile> read(Path file) throws IOException {
        return StoredFile.load(file, root -> new ProjectFile(root.anyObject(), root.object(ProjectFile::levels)));
    }

    private static List<String> levels(Fields fields) {
        HEADER.require(fields);
        Optional.ofNullable(fields.since(2, Project.GAME_FORMAT)).ifPresent(Node::text);
        return fields.optional(LEVELS, list -> list.list(Node::text), List.of());
    }

    Optional<Json> get(String key) {
        // In a file of version 1 such a key is somebody's own.
        boolean unknown = SINCE_2.contains(key) && isVersion1();
        return Optional.ofNullable(json.get(key)).filter(value -> !unknown && !(value instanceof JsonNull));
    }

    /** The file with another value for a key, in the lowest version that can hold it. */
    ProjectFile with(String key, @Nullable Json value) {
        Function<String, @Nullable Json> next =
                other -> other.equals(key) ? value : get(other).orElse(null);
        int version = SINCE_2.stream().anyMatch(other -> next.apply(other) != null)
                ? 2
                : Math.max(
                        new Skin(next.apply(Project.SKIN)).version(),
                        versionOf(new OwnPieces(next.apply(Project.PIECES))));
        JsonObject changed = json;
        for (String foreign : version > 1 && isVersion1() ? SINCE_2 : List.<String>of()) {
            if (json.get(foreign) != null) {
                changed = changed.with(foreign, null).with(foreign + "_v1", json.get(foreign));
            }
        }
        return new ProjectFile(changed.with(key, value).with(VERSION, Json.of(version)), levels);
    }

    private boolean isVersion1() {
        return Node.root(Objects.requireNonNull(json.get(VERSION))).isWhole(1);
    }

    private static int versionOf(OwnPieces pieces) {
        if (pieces.overridesFirstPieces()) {
            return 2;
        }
        return pieces.all().stream()
                .mapToInt(piece -> Math.max(
                        versionOf(piece.part()),
                        piece.look() == null ? 1 : piece.look().version()))
                .max()
                .orElse(1);
    }

    private static int versionOf(Part part) {
        if (part instanceof BlockPart block) {
            return PieceFields.BLOCK.version(block.block());
        } else if (part instanceof OverlayPart overlay) {
            return PieceFields.OVERLAY.version(overlay.overlay());
        }
        return part instanceof LayerPart layer ? PieceFields.LAYER.version(layer.layer()) : 1;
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
