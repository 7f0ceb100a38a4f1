package dev.gemwright.engine.format;

import dev.gemwright.engine.format.mapping.LevelJson;
import dev.gemwright.engine.format.mapping.LevelText;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Level files. A game needs one line:
 *
 * <pre>{@code Board board = LevelFormat.read(Path.of("cave.level.json")).createBoard();}</pre>
 */
public final class LevelFormat {
    /** How the name of a level file ends. */
    public static final String EXTENSION = ".level.json";

    private LevelFormat() {}

    /**
     * The level in a file.
     *
     * @throws FormatException if the file holds no level that this version can read
     * @throws IOException if the file cannot be read at all
     */
    public static Level read(Path file) throws IOException {
        return load(file).value();
    }

    /** As {@link #read}, with the warnings. */
    public static Loaded<Level> load(Path file) throws IOException {
        return StoredFile.load(file, LevelJson::read);
    }

    /** As {@link #load}, from a file's bytes. Errors and warnings call the file {@code sourceName}. */
    public static Loaded<Level> parse(byte[] bytes, String sourceName) throws FormatException {
        return StoredFile.parse(bytes, sourceName, LevelJson::read);
    }

    /**
     * The level's canonical text, to be stored as UTF-8. Equal levels give the same text.
     *
     * @throws IllegalArgumentException if the level holds a function, which no file can store
     */
    public static String write(Level level) {
        return LevelText.canonical(level);
    }

    /**
     * Sixteen hexadecimal digits that change when anything that affects play does, and stay the same in later versions.
     * They tell levels apart; they are no defence against tampering.
     */
    public static String hash(Level level) {
        return LevelText.hash(level);
    }
}
