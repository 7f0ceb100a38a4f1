package dev.gemwright.editor.document;

import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The names of levels and their files. */
public final class LevelNames {
    private static final String JSON = ".json";
    /** At up to four bytes each, this leaves room for an extension in the 255 bytes that file systems allow. */
    private static final int MAX_STEM = 56;

    private LevelNames() {}

    /** What to call a level on one line: its name, else its file's, else "Untitled". */
    public static String title(Level level, Optional<Path> file) {
        String name = level.name().replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
        return name.isEmpty() ? file.map(LevelNames::stem).orElse("Untitled") : name;
    }

    /** A file's name without the extension of a level. */
    public static String stem(Path file) {
        return stem(String.valueOf(file.getFileName()));
    }

    /** As {@link #stem(Path)}, of a file's name. */
    public static String stem(String fileName) {
        return fileName.replaceFirst("(?i)(\\.level)?\\.json$", "");
    }

    /** A file name, without extension, that holds only the letters and digits of a level's name. */
    public static String stemFor(String name) {
        int[] kept = name.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
                .codePoints()
                .limit(MAX_STEM)
                .toArray();
        String stem = new String(kept, 0, kept.length).replaceAll("^-|-$", "");
        return stem.isEmpty() ? "untitled" : stem;
    }

    /** The file, with a level's extension added unless it is named as JSON already. */
    public static Path withExtension(Path file) {
        String name = String.valueOf(file.getFileName());
        String lower = name.toLowerCase(Locale.ROOT);
        if (lower.endsWith(JSON)) {
            return file;
        }
        return file.resolveSibling(name + (lower.endsWith(".level") ? JSON : LevelFormat.EXTENSION));
    }
}
