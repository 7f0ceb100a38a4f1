package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.IdTable;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.disk.FileStamp;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What is known of a project only by reading its level files.
 *
 * @param misnamed the level files that the project leaves out because of their names
 */
public record FolderScan(IdTable ids, List<Path> misnamed) {
    public static final FolderScan NONE = new FolderScan(IdTable.EMPTY, List.of());

    /** Makes scans, and reads only the levels that have changed since its last. For use on one thread. */
    public static final class Reader {
        private record Known(Optional<FileStamp> stamp, LevelId id) {}

        private final Map<Path, Known> known = new HashMap<>();

        /** Empty if the thread is interrupted. What was read until then is not read again. */
        public Optional<FolderScan> scan(Path folder, List<Path> levels) {
            Map<Path, LevelId> ids = new LinkedHashMap<>();
            for (Path file : levels) {
                Optional<FileStamp> stamp = FileStamp.of(file);
                Known level = known.get(file);
                if (level == null || !level.stamp().equals(stamp)) {
                    level = new Known(stamp, LevelId.read(file));
                }
                // An interrupt may have failed that read.
                if (Thread.currentThread().isInterrupted()) {
                    return Optional.empty();
                }
                known.put(file, level);
                ids.put(file, level.id());
            }
            known.keySet().retainAll(ids.keySet());
            return Optional.of(new FolderScan(new IdTable(ids), LevelListing.misnamed(folder, levels)));
        }
    }
}
