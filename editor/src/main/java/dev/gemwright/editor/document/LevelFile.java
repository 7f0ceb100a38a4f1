package dev.gemwright.editor.document;

import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.document.disk.ReadFailure;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads and writes a level's file. */
public final class LevelFile {
    /** No shorter text reaches one of the reader's limits on size. */
    private static final int SURELY_READABLE = 1 << 20;

    private LevelFile() {}

    /**
     * The level as the studio, the bots and an export take it: with the true count in each goal that asks for all of its
     * pieces. A merge or a hand edit can leave another count in the file.
     */
    public static Level read(Path file) throws IOException {
        return load(file).value();
    }

    /** As {@link #read}, with what the reader noticed. */
    public static Loaded<Level> load(Path file) throws IOException {
        Loaded<Level> stored = LevelFormat.load(file);
        return Loaded.of(GoalCounts.recount(stored.value()), stored.warnings(), stored.firstCommentLine());
    }

    /** As {@link AtomicFile#write}, but refuses a level that has grown too large to be opened again. */
    public static void write(Path file, Level level) throws IOException {
        AtomicFile.write(file, bytes(file, level));
    }

    /** Stores this id in a level that has no fixed one. It never drops a comment. The message of a failure is fit to show. */
    public static void fixId(Path file, String id) throws IOException {
        byte[] read;
        Loaded<Level> stored;
        try {
            read = StoredFile.bytes(file);
            stored = LevelFormat.parse(read, file.toString());
        } catch (IOException e) {
            throw new IOException(ReadFailure.reason(file, e), e);
        }
        if (LevelId.of(stored.value(), file).isFixed()) {
            return;
        }
        if (stored.hadComments()) {
            throw new IOException("Could not write " + file + ": the comment on line " + stored.firstCommentLine()
                    + " would be lost");
        }
        AtomicFile.rewrite(file, read, bytes(file, GoalCounts.recount(LevelId.set(stored.value(), id))));
    }

    /** What {@link #write} would put in the file. */
    public static byte[] bytes(Path file, Level level) throws IOException {
        byte[] bytes = LevelFormat.write(level).getBytes(StandardCharsets.UTF_8);
        Optional<String> refusal = bytes.length > SURELY_READABLE ? refusal(bytes) : Optional.empty();
        if (refusal.isPresent()) {
            throw new IOException("Could not write " + file + ": it would be too large to open again (" + refusal.get()
                    + "). Remove some of its playthroughs, notes or properties.");
        }
        return bytes;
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

    /** The levels of those of these files that can be read. */
    public static List<Level> readable(List<Path> files) {
        return files.parallelStream()
                .<Level>mapMulti((file, levels) -> {
                    try {
                        levels.accept(read(file));
                    } catch (IOException ignored) {
                        // Whoever lists or checks the levels reports it.
                    }
                })
                .toList();
    }
}
