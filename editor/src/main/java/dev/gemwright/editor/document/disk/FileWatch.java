package dev.gemwright.editor.document.disk;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Finds the files that may have changed between looks. It polls, since the system's own watching misses network drives
 * and the targets of links. For use on one thread.
 */
public final class FileWatch {

    private final Set<Path> unsettled = new HashSet<>();
    private Map<Path, FileStamp> stamps = Map.of();
    private Set<Path> knownFiles = Set.of();
    private Set<Path> knownFolders = Set.of();

    /**
     * Which of these files, and of those in these folders, came, went or changed and have since stayed the same for one
     * look: git removes a file before it writes the new one. A file counts as changed when it is first asked about by
     * name.
     */
    public Set<Path> look(Set<Path> files, Set<Path> folders) {
        Map<Path, FileStamp> now = new HashMap<>();
        files.forEach(file -> stamp(file, now));
        folders.forEach(folder -> stampAll(folder, now));

        Set<Path> moved = new HashSet<>(now.keySet());
        moved.addAll(stamps.keySet());
        moved.removeIf(file -> Objects.equals(now.get(file), stamps.get(file))
                || !(files.contains(file) || (isIn(file, folders) && isIn(file, knownFolders))));
        files.stream().filter(file -> !knownFiles.contains(file)).forEach(moved::add);

        Set<Path> settled = new HashSet<>(unsettled);
        settled.removeAll(moved);
        unsettled.clear();
        unsettled.addAll(moved);
        stamps = now;
        knownFiles = Set.copyOf(files);
        knownFolders = Set.copyOf(folders);
        return settled;
    }

    private static boolean isIn(Path file, Set<Path> folders) {
        Path folder = file.getParent();
        return folder != null && folders.contains(folder);
    }

    private static void stampAll(Path folder, Map<Path, FileStamp> into) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(
                folder, file -> !String.valueOf(file.getFileName()).startsWith("."))) {
            files.forEach(file -> stamp(file, into));
        } catch (IOException | DirectoryIteratorException ignored) {
            // Its files count as gone.
        }
    }

    private static void stamp(Path file, Map<Path, FileStamp> into) {
        FileStamp.of(file).ifPresent(stamp -> into.put(file, stamp));
    }
}
