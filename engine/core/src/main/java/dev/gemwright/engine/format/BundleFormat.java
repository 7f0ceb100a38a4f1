package dev.gemwright.engine.format;

import dev.gemwright.engine.format.mapping.BundleJson;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.level.Bundle;
import java.io.IOException;
import java.nio.file.Path;

/**
 * The one file in which an export can put all its levels. It has a level file's tolerance, limits and errors.
 *
 * <pre>{@code Board board = BundleFormat.read(Path.of("levels.bundle.json")).level("cave").createBoard();}</pre>
 */
public final class BundleFormat {
    private BundleFormat() {}

    /**
     * The bundle in a file.
     *
     * @throws FormatException if the file holds no bundle that this version can read
     * @throws IOException if the file cannot be read at all
     */
    public static Bundle read(Path file) throws IOException {
        return load(file).value();
    }

    /** As {@link #read}, with the warnings. */
    public static Loaded<Bundle> load(Path file) throws IOException {
        return StoredFile.load(file, BundleJson::read);
    }

    /** As {@link #load}, from a file's bytes. Errors and warnings call the file {@code sourceName}. */
    public static Loaded<Bundle> parse(byte[] bytes, String sourceName) throws FormatException {
        return StoredFile.parse(bytes, sourceName, BundleJson::read);
    }
}
