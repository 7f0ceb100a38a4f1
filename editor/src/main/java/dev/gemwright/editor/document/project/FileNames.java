package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.engine.format.LevelFormat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns any text into the name of a level file that is free, and legal on every system that may check it out. */
final class FileNames {
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)[0-9¹²³]");

    /** A free file, and the number that made it free: 1 if it needed none. */
    record Free(Path file, int number) {}

    private FileNames() {}

    /** The file {@code own}, which is being renamed, counts as free. */
    static Free free(Path folder, String name, @Nullable Path own) throws IOException {
        Set<String> taken;
        try (Stream<Path> files = Files.list(folder)) {
            taken = files.filter(file -> !file.equals(own))
                    .map(file -> String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT))
                    .collect(Collectors.toSet());
        } catch (IOException | UncheckedIOException e) {
            throw new IOException(folder + " is gone or cannot be read", e);
        }
        String stem = stem(folder, name);
        for (int number = 1; ; number++) {
            String file = stem + (number == 1 ? "" : "-" + number) + LevelFormat.EXTENSION;
            // Some file systems also take two spellings of one accent for the same name.
            Path path = folder.resolve(file);
            if (!taken.contains(file) && (path.equals(own) || !Files.exists(path))) {
                return new Free(path, number);
            }
        }
    }

    private static String stem(Path folder, String name) {
        String stem = LevelNames.stemFor(name);
        try {
            stem = String.valueOf(folder.resolve(stem).getFileName());
        } catch (InvalidPathException e) {
            // The system's locale cannot spell these letters.
            stem = LevelNames.stemFor(stem.replaceAll("\\P{ASCII}", ""));
        }
        return WINDOWS_DEVICE.matcher(stem).matches() ? stem + "-level" : stem;
    }
}
