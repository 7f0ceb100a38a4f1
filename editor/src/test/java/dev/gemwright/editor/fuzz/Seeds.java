package dev.gemwright.editor.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemwright.editor.export.Manifest;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.SavedGameFormat;
import dev.gemwright.engine.format.mapping.BundleJson;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Valid files of each format. Between them they use every key, and so they also make the dictionary. */
final class Seeds {
    private static final Path OWN = Path.of("src/test/resources/dev/gemwright/editor/fuzz");
    private static final List<Path> LEVELS = List.of(
            OWN,
            Path.of("src/test/resources/dev/gemwright/editor/levels"),
            Path.of("src/main/resources/dev/gemwright/editor/app/files/templates"),
            Path.of("src/test/resources/dev/gemwright/editor/design"));

    /** What replays and saved games are tried on. */
    static final Level SMALL_LEVEL = smallLevel();

    private Seeds() {}

    static List<byte[]> of(FuzzTarget target) throws IOException {
        return switch (target) {
            case LEVEL -> levels();
            case REPLAY -> List.of(Files.readAllBytes(OWN.resolve("replay.json")));
            case SAVE ->
                List.of(SavedGameFormat.write(SMALL_LEVEL.createBoard().snapshot())
                        .getBytes(UTF_8));
            case PROJECT -> List.of(Files.readAllBytes(OWN.resolve("project.json")));
            case BUNDLE ->
                List.of(BundleJson.text(List.of(BundleJson.entry(
                                "small", SMALL_LEVEL, SMALL_LEVEL.createBoard().snapshot())))
                        .getBytes(UTF_8));
            case MANIFEST -> List.of(manifest().text().getBytes(UTF_8));
            case SETTINGS -> List.of(Files.readAllBytes(OWN.resolve("settings.json")));
        };
    }

    private static List<byte[]> levels() throws IOException {
        List<byte[]> levels = new ArrayList<>();
        for (Path folder : LEVELS) {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.sorted().toList()) {
                    if (file.toString().endsWith(LevelFormat.EXTENSION)) {
                        levels.add(Files.readAllBytes(file));
                    }
                }
            }
        }
        return levels;
    }

    private static Manifest manifest() {
        Manifest.Entry level = new Manifest.Entry(
                "a",
                "A",
                null,
                null,
                "a.level.json",
                "dealt/a.save.json",
                "thumbnails/a.svg",
                "vectors/a.vectors.json",
                List.of());
        return new Manifest(
                "level.schema.json",
                "levels.bundle.json",
                List.of(level),
                JsonObject.EMPTY,
                Map.of("a.level.json", "0".repeat(64)));
    }

    private static Level smallLevel() {
        try {
            return LevelFormat.read(OWN.resolve("small.level.json"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
