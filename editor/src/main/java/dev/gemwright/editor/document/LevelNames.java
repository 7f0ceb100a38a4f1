package dev.gemwright.editor.document;

import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The names of levels and their files. */
public final class LevelNames {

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

    /** Whether a project takes a file of this name for one of its levels. */
    public static boolean isLevelFile(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(LevelFormat.EXTENSION) && !fileName.startsWith(".");
    }

    /** The file under a name that a project lists. People and file dialogs add parts of the extension, some of them twice. */
    public static Path asLevelFile(Path file) {
        String name = String.valueOf(file.getFileName());
        if (isLevelFile(name)) {
            return file;
        }
        String stem = name.replaceFirst("(?i)(\\.(level|json[c5]?|txt))+$", "").replaceFirst("^\\.+", "");
        return file.resolveSibling((stem.isEmpty() ? "untitled" : stem) + LevelFormat.EXTENSION);
    }

    /** Whether the level has no name but the one that the studio makes up. */
    public static boolean isUntitled(Level level) {
        return level.name().strip().matches("|Untitled( copy)?( [0-9]+)?");
    }
}
