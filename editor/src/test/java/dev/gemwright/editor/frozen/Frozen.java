package dev.gemwright.editor.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.format.ReplayFormat;
import dev.gemwright.engine.format.SavedGameFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Files as earlier releases wrote them, which nothing may change. */
public final class Frozen {
    static final Path ROOT = Path.of("src/test/frozen");
    public static final Path V1 = ROOT.resolve("v1");
    public static final Path V2 = ROOT.resolve("v2");

    private Frozen() {}

    /** What a file held, which must have given no warning. */
    static <T> T whole(Loaded<T> loaded) {
        assertThat(loaded.warnings()).isEmpty();
        return loaded.value();
    }

    static Level level(String file) throws IOException {
        return whole(LevelFormat.load(V1.resolve(file)));
    }

    static Replay replay(String game) throws IOException {
        return whole(ReplayFormat.load(V1.resolve("games/" + game + ".replay.json")));
    }

    static BoardSnapshot savedGame(String file) throws IOException {
        return whole(SavedGameFormat.load(V1.resolve(file)));
    }

    static JsonNode json(Path file) {
        return JsonMapper.shared().readTree(file);
    }

    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
