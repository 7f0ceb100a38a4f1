package dev.gemwright.editor.export.diff;

import dev.gemwright.editor.document.IdTable;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.disk.LegalNames;
import dev.gemwright.engine.level.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds which files are versions of one level, and compares them. */
public final class LevelPairs {
    private final Map<Path, String> oldIds;
    private final Map<Path, String> newIds;
    private final Set<Path> unpaired;
    private final Map<Path, Path> earlier = new HashMap<>();

    private LevelPairs(Map<Path, String> oldIds, Map<Path, String> newIds) {
        this.oldIds = oldIds;
        this.newIds = newIds;
        this.unpaired = new LinkedHashSet<>(oldIds.keySet());
    }

    /** Pairs the levels of two folders by id, so that a renamed file is no change, and the rest by file name. */
    public static LevelPairs ofFolders(List<Path> before, List<Path> after) {
        return ofIds(idsOf(before), idsOf(after));
    }

    /** As {@link #ofFolders}, for files whose ids are known. */
    public static LevelPairs ofIds(Map<Path, String> before, Map<Path, String> after) {
        LevelPairs pairs = new LevelPairs(before, after);
        // Both together go first, in case two levels have one id by mistake.
        pairs.pairBy((file, id) -> id + "/" + file.getFileName());
        pairs.pairBy((file, id) -> id);
        pairs.pairBy((file, id) -> String.valueOf(file.getFileName()));
        return pairs;
    }

    /** Takes two files for versions of one level, whatever their ids. */
    public static LevelPairs ofFiles(Path before, Path after) {
        String id = LevelId.read(after).text();
        LevelPairs pairs = new LevelPairs(Map.of(before, id), Map.of(after, id));
        pairs.pairBy((file, same) -> same);
        return pairs;
    }

    /**
     * The levels that differ, in the new order and then the removed ones.
     *
     * @param reader gives a file's level, or nothing if it cannot be read, and then that level is not compared
     */
    public List<LevelDiff> differences(Function<Path, Optional<Level>> reader) {
        List<LevelDiff> diffs = new ArrayList<>();
        forEach((before, after) -> compare(before, after, reader).ifPresent(diffs::add));
        return diffs;
    }

    /** Gives each level's old and new file, in the new order and then the removed ones. One that it lacks is null. */
    public void forEach(BiConsumer<@Nullable Path, @Nullable Path> action) {
        newIds.keySet().forEach(file -> action.accept(earlier.get(file), file));
        unpaired.forEach(file -> action.accept(file, null));
    }

    private Optional<LevelDiff> compare(
            @Nullable Path before, @Nullable Path after, Function<Path, Optional<Level>> reader) {
        LevelDiff.Version old = read(before, oldIds, reader);
        LevelDiff.Version now = read(after, newIds, reader);
        boolean unreadable = (before != null && old == null) || (after != null && now == null);
        return unreadable ? Optional.empty() : LevelDiff.between(old, now);
    }

    private static LevelDiff.@Nullable Version read(
            @Nullable Path file, Map<Path, String> ids, Function<Path, Optional<Level>> reader) {
        if (file == null) {
            return null;
        }
        String id = Objects.requireNonNull(ids.get(file));
        return reader.apply(file)
                .map(level -> new LevelDiff.Version(id, file, level))
                .orElse(null);
    }

    /** Pairs the files that are still single and have the same key, in any letter case. */
    private void pairBy(BiFunction<Path, String, String> key) {
        Map<String, Path> candidates = new HashMap<>();
        oldIds.forEach((file, id) -> {
            if (unpaired.contains(file)) {
                candidates.putIfAbsent(LegalNames.folded(key.apply(file, id)), file);
            }
        });
        newIds.forEach((file, id) -> {
            Path old = earlier.containsKey(file) ? null : candidates.remove(LegalNames.folded(key.apply(file, id)));
            if (old != null) {
                earlier.put(file, old);
                unpaired.remove(old);
            }
        });
    }

    /** The id of each of these levels among the others, in their order. */
    public static Map<Path, String> idsOf(List<Path> files) {
        Map<Path, LevelId> own = new LinkedHashMap<>();
        files.forEach(file -> own.put(file, LevelId.read(file)));
        IdTable table = new IdTable(own);
        Map<Path, String> ids = new LinkedHashMap<>();
        own.forEach((file, id) -> ids.put(file, table.idOf(file, id)));
        return ids;
    }
}
