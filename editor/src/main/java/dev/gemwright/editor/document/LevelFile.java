package dev.gemwright.editor.document;

import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

/** Writes a level to its file. */
public final class LevelFile {
    /** No shorter text reaches one of the reader's limits on size. */
    private static final int SURELY_READABLE = 1 << 20;

    private LevelFile() {}

    /** As {@link AtomicFile#write}, but refuses a level that has grown too large to be opened again. */
    public static void write(Path file, Level level) throws IOException {
        byte[] bytes = LevelFormat.write(level).getBytes(StandardCharsets.UTF_8);
        Optional<String> refusal = bytes.length > SURELY_READABLE ? refusal(bytes) : Optional.empty();
        if (refusal.isPresent()) {
            throw new IOException("Could not write " + file + ": it would be too large to open again (" + refusal.get()
                    + "). Remove some of its playthroughs, notes or properties.");
        }
        AtomicFile.write(file, bytes);
    }

    /** Why a file of these bytes would not open, if it would not. */
    public static Optional<String> refusal(byte[] bytes) {
        try {
            LevelFormat.parse(bytes, "level");
            return Optional.empty();
        } catch (FormatException e) {
            return Optional.of(e.reason());
        }
    }
}
