package dev.gemwright.editor.document;

import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Writes a level to its file. */
public final class LevelFile {
    /** No shorter text reaches one of the reader's limits on size. */
    private static final int SURELY_READABLE = 1 << 20;

    private LevelFile() {}

    /** As {@link AtomicFile#write}, but refuses a level that has grown too large to be opened again. */
    public static void write(Path file, Level level) throws IOException {
        byte[] bytes = LevelFormat.write(level).getBytes(StandardCharsets.UTF_8);
        if (bytes.length > SURELY_READABLE) {
            try {
                LevelFormat.parse(bytes, file.toString());
            } catch (FormatException e) {
                throw new IOException(
                        "Could not write " + file + ": it would be too large to open again (" + e.reason()
                                + "). Remove some of its playthroughs, notes or properties.",
                        e);
            }
        }
        AtomicFile.write(file, bytes);
    }
}
