package dev.gemwright.editor.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.util.Checksums;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Header;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.JsonPrinter.Lines;
import dev.gemwright.engine.tree.Node;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an export wrote. Every path leads down from its folder.
 *
 * @param files each file's SHA-256 by its path
 */
public record Manifest(
        String schema,
        @Nullable String bundle,
        List<Entry> levels,
        @Nullable JsonObject art,
        Map<String, String> files) {
    public static final String FILE_NAME = "manifest.json";

    /** The key of a look's pictures by hp, which came with version 2. */
    static final String IMAGES = "images";

    private static final Header HEADER = new Header("gemwright-manifest", 2);
    private static final String CHECKSUM = "checksum";
    private static final Map<String, Lines> LAYOUT =
            Map.of("levels", Lines.ROWS, "art", Lines.ROWS, "files", Lines.ROWS);

    /** A level, and the paths of those of its files that were written. */
    public record Entry(
            String id,
            String name,
            @Nullable String episode,
            @Nullable String variant,
            @Nullable String file,
            @Nullable String dealt,
            @Nullable String thumbnail,
            @Nullable String vectors,
            List<Entry> variants) {}

    /** These levels, each followed by its variants. */
    static List<Entry> withVariants(List<Entry> levels) {
        return levels.stream()
                .flatMap(level -> Stream.concat(Stream.of(level), level.variants.stream()))
                .toList();
    }

    /** Refuses a manifest that is not as an export wrote it, its layout aside. */
    public static Manifest read(Node node) {
        return node.object(fields -> {
            HEADER.require(fields);
            Map<String, String> files = new TreeMap<>();
            fields.required("files")
                    .list(file -> file.object(keys -> Map.entry(
                            path(keys.required("path")), keys.required("sha256").text())))
                    .forEach(file -> files.put(file.getKey(), file.getValue()));
            Manifest manifest = new Manifest(
                    path(fields.required("schema")),
                    fields.optional("bundle", Manifest::path),
                    fields.required("levels").list(level -> level.object(Manifest::readEntry)),
                    fields.optional("art", Node::anyObject),
                    files);
            Node checksum = fields.required(CHECKSUM);
            if (!checksum.text().equals(checksum(node.anyObject().with(CHECKSUM, null)))) {
                throw checksum.refusal("expected the checksum of the rest, which was edited after the export");
            }
            return manifest;
        });
    }

    private static Entry readEntry(Fields fields) {
        Node id = fields.required("id");
        if (!LevelId.isLegal(id.text())) {
            throw id.expected("a name that a file can have");
        }
        return new Entry(
                id.text(),
                fields.required("name").text(),
                fields.optional("episode", Node::text),
                fields.optional("variant", Node::text),
                fields.optional("file", Manifest::path),
                fields.optional("dealt", Manifest::path),
                fields.optional("thumbnail", Manifest::path),
                fields.optional("vectors", Manifest::path),
                fields.optional(
                        "variants", list -> list.list(variant -> variant.object(Manifest::readEntry)), List.of()));
    }

    // No name that an export writes starts with a dot, which also rules out "..".
    private static String path(Node node) {
        String path = node.text();
        if (path.equalsIgnoreCase(FILE_NAME)
                || Stream.of(path.split("/", -1))
                        .anyMatch(name -> !name.matches("[^.\\s<>:\"\\\\|?*\\p{Cc}][^<>:\"\\\\|?*\\p{Cc}]*"))) {
            throw node.expected("the path of an exported file inside the folder");
        }
        return path;
    }

    public String text() {
        boolean staged = art != null
                && art.members().values().stream()
                        .anyMatch(look -> look instanceof JsonObject keys && keys.get(IMAGES) != null);
        boolean grouped = levels.stream().anyMatch(level -> level.episode != null || !level.variants.isEmpty());
        JsonObject json = HEADER.start(Form.BRIEF)
                .put("version", staged || grouped ? 2 : 1)
                .put("schema", schema)
                .put("bundle", bundle)
                .list("levels", levels, Manifest::writeEntry)
                .put("art", art)
                .list(
                        "files",
                        List.copyOf(new TreeMap<>(files).entrySet()),
                        (file, form) -> form.object()
                                .put("path", file.getKey())
                                .put("sha256", file.getValue())
                                .build())
                .build();
        return JsonPrinter.print(json.with(CHECKSUM, Json.of(checksum(json))), LAYOUT);
    }

    private static JsonObject writeEntry(Entry entry, Form form) {
        return form.object()
                .put("id", entry.id())
                .put("name", entry.name())
                .put("episode", entry.episode())
                .put("variant", entry.variant())
                .put("file", entry.file())
                .put("dealt", entry.dealt())
                .put("thumbnail", entry.thumbnail())
                .put("vectors", entry.vectors())
                .optionalList("variants", entry.variants(), Manifest::writeEntry)
                .build();
    }

    private static String checksum(JsonObject rest) {
        return Checksums.sha256(JsonPrinter.compact(rest).getBytes(UTF_8));
    }
}
