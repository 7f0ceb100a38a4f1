package dev.gemwright.engine.format;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.format.mapping.SnapshotJson;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.JsonPrinter.Lines;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** A game in progress as a file. To go on with it, make a board from the same level and restore the snapshot. */
public final class SavedGameFormat {
    private static final Map<String, Lines> LAYOUT =
            Map.of("cells", Lines.ROWS, "grid", Lines.ROWS, "overlays", Lines.PACKED);

    private SavedGameFormat() {}

    /**
     * The snapshot in a file.
     *
     * @throws FormatException if the file holds no saved game that this version can read
     * @throws IOException if the file cannot be read at all
     */
    public static BoardSnapshot read(Path file) throws IOException {
        return load(file).value();
    }

    /** As {@link #read}, with the warnings. */
    public static Loaded<BoardSnapshot> load(Path file) throws IOException {
        return StoredFile.load(file, SnapshotJson::readSavedGame);
    }

    /** As {@link #load}, from a file's bytes. Errors and warnings call the file {@code sourceName}. */
    public static Loaded<BoardSnapshot> parse(byte[] bytes, String sourceName) throws FormatException {
        return StoredFile.parse(bytes, sourceName, SnapshotJson::readSavedGame);
    }

    /**
     * The snapshot's text, to be stored as UTF-8.
     *
     * @throws IllegalArgumentException if a block or booster holds a function, which no file can store
     */
    public static String write(BoardSnapshot snapshot) {
        return JsonPrinter.print(SnapshotJson.writeSavedGame(snapshot), LAYOUT);
    }
}
