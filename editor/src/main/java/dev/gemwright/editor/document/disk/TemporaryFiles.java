package dev.gemwright.editor.document.disk;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The hidden files that saves are written to before they take their target's place. */
final class TemporaryFiles {
    private static final Pattern NAME = Pattern.compile("\\.gemwright-[0-9a-f-]{36}\\.tmp");
    /** A younger draft may be another studio's save in progress. */
    private static final Duration ABANDONED = Duration.ofMinutes(1);

    private static final Map<Path, Instant> SWEPT = new ConcurrentHashMap<>();

    private TemporaryFiles() {}

    static Path in(Path folder) {
        return folder.resolve(".gemwright-" + UUID.randomUUID() + ".tmp");
    }

    static void discard(Path draft) {
        try {
            Files.deleteIfExists(draft);
        } catch (IOException ignored) {
            // A later sweep removes it.
        }
    }

    /** Removes what killed saves left. A run of saves into one folder lists it only once. */
    static void sweep(Path folder) {
        Instant now = Instant.now();
        Instant limit = now.minus(ABANDONED);
        SWEPT.values().removeIf(limit::isAfter);
        if (SWEPT.putIfAbsent(folder, now) != null) {
            return;
        }
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, TemporaryFiles::isDraft)) {
            for (Path draft : drafts) {
                if (Files.getLastModifiedTime(draft).toInstant().isBefore(limit)) {
                    discard(draft);
                }
            }
        } catch (IOException | DirectoryIteratorException ignored) {
            // Tidying must not fail a save.
        }
    }

    private static boolean isDraft(Path file) {
        return NAME.matcher(String.valueOf(file.getFileName())).matches()
                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
    }
}
