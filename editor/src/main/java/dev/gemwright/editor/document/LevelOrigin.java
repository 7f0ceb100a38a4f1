package dev.gemwright.editor.document;

import dev.gemwright.editor.util.Checksums;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.analysis.PossibleReactions;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where an imported level came from, as its design keeps it.
 *
 * @param file the game's file, by its path in the imported folder
 * @param key which level of a file of many it is; empty if the file has one
 * @param id the id that it was given. A copy has another, and is written to a file of its own.
 * @param checksum of the level as it was imported, by which an edit shows
 */
public record LevelOrigin(
        String format, String file, String key, String id, String checksum, List<Unsupported> unsupported) {
    /** The key of it in a level's design. */
    public static final String KEY = "origin";

    /**
     * Something that the game has and that is not played here.
     *
     * @param kind the tag or kind of the piece that stands for it, or empty if none does
     */
    public record Unsupported(String what, String kind) {
        public static Unsupported read(Node node) {
            return node.object(
                    fields -> new Unsupported(fields.required("what").text(), fields.optional("kind", Node::text, "")));
        }

        /** The cells that have its piece. */
        public List<XY> cellsIn(Level level) {
            return level.cells().stream()
                    .filter(cell -> PossibleReactions.piecesOf(cell).anyMatch(piece -> piece.isCalled(kind)))
                    .map(PlacedCell::at)
                    .toList();
        }
    }

    /** The level's origin. One that cannot be read counts as none, and the checks report it. */
    public static Optional<LevelOrigin> of(Level level) {
        try {
            return Optional.ofNullable(level.design().get(KEY)).map(json -> read(Node.root(json)));
        } catch (Refusal refusal) {
            return Optional.empty();
        }
    }

    /** What the level has that is not played. A piece that has since been erased no longer counts. */
    public static List<Unsupported> unsupportedIn(Level level) {
        return Lists.filtered(
                of(level).map(LevelOrigin::unsupported).orElse(List.of()),
                one -> one.kind.isEmpty() || !one.cellsIn(level).isEmpty());
    }

    /** What to say beside the level's win rate, or nothing. */
    public static String rateCaveat(Level level) {
        List<String> what = Lists.mapped(unsupportedIn(level), Unsupported::what);
        return what.isEmpty() ? "" : "Approximate, as not all of the game’s level is played. " + String.join(" ", what);
    }

    public static LevelOrigin read(Node node) {
        return node.object(fields -> {
            Node file = fields.required("file");
            if (!isInside(file.text())) {
                throw file.expected("a path inside the game's folder");
            }
            return new LevelOrigin(
                    fields.required("format").text(),
                    file.text(),
                    fields.optional("key", Node::text, ""),
                    fields.required("id").text(),
                    fields.required("checksum").text(),
                    fields.optional("unsupported", list -> list.list(Unsupported::read), List.of()));
        });
    }

    /** Whether a path leads down from a folder on every system, and to no hidden file. */
    public static boolean isInside(String path) {
        return Stream.of(path.split("/", -1)).allMatch(name -> name.matches("[^.\\\\:\\p{Cc}][^\\\\:\\p{Cc}]*"));
    }

    /** The checksum of all of a level but its origin. */
    public static String checksumOf(Level level) {
        Level rest = level.toBuilder().design(level.design().with(KEY, null)).build();
        return Checksums.sha256(LevelFormat.write(rest).getBytes(StandardCharsets.UTF_8))
                .substring(0, 16);
    }

    /** Whether this is the level that was imported, and no copy of it. */
    public boolean isOf(Level level) {
        return id.equals(LevelId.of(level, null).text());
    }

    public boolean isUnedited(Level level) {
        return checksum.equals(checksumOf(level));
    }

    public Level applyTo(Level level) {
        Members origin = Members.brief()
                .put("format", format)
                .put("file", file)
                .put("key", key.isEmpty() ? null : key)
                .put("id", id)
                .put("checksum", checksum);
        if (!unsupported.isEmpty()) {
            origin.objects(
                    "unsupported",
                    unsupported,
                    (one, out) -> out.put("what", one.what).put("kind", one.kind.isEmpty() ? null : one.kind));
        }
        return level.toBuilder()
                .design(level.design().with(KEY, origin.build()))
                .build();
    }
}
