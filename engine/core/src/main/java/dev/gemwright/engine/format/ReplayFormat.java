package dev.gemwright.engine.format;

import dev.gemwright.engine.format.mapping.ReplayJson;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.tree.JsonPrinter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Replay files. They are read with the same tolerance and errors as levels. */
public final class ReplayFormat {
    private ReplayFormat() {}

    /**
     * The replay in a file.
     *
     * @throws FormatException if the file holds no replay that this version can read
     * @throws IOException if the file cannot be read at all
     */
    public static Replay read(Path file) throws IOException {
        return load(file).value();
    }

    /** As {@link #read}, with the warnings. */
    public static Loaded<Replay> load(Path file) throws IOException {
        return StoredFile.load(file, ReplayJson::read);
    }

    /** As {@link #load}, from a file's bytes. Errors and warnings call the file {@code sourceName}. */
    public static Loaded<Replay> parse(byte[] bytes, String sourceName) throws FormatException {
        return StoredFile.parse(bytes, sourceName, ReplayJson::read);
    }

    /** The replay's text, one move a line, to be stored as UTF-8. */
    public static String write(Replay replay) {
        return JsonPrinter.print(ReplayJson.write(replay), Map.of("moves", JsonPrinter.Lines.ROWS));
    }
}
