package dev.gemwright.editor.export;

import dev.gemwright.editor.check.IdProblems;
import dev.gemwright.editor.document.IdTable;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.project.LevelListing;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.tree.MessageParts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives the levels of an export their ids. */
final class SourceIds {
    static final String RENAMED = "renamed";

    private SourceIds() {}

    /**
     * The levels with the ids under which they are exported. The other levels of their folders count too, so that a level
     * has the same id and the same clashes whether it is exported alone or with its project.
     */
    static List<ExportSource.Checked> assign(List<ExportSource.Checked> levels, Consumer<Finding> findings) {
        List<Path> keys = IntStream.range(0, levels.size())
                .mapToObj(i -> key(levels.get(i).file(), i))
                .toList();
        Map<Path, LevelId> own = new LinkedHashMap<>();
        Map<Path, Map<Path, LevelId>> byFolder = new HashMap<>();
        for (int i = 0; i < levels.size(); i++) {
            LevelId id = levels.get(i).ownId();
            own.put(keys.get(i), id);
            Path folder = keys.get(i).getParent();
            if (folder != null) {
                byFolder.computeIfAbsent(folder, unused -> new LinkedHashMap<>())
                        .put(keys.get(i), id);
            }
        }
        Map<Path, Problem> clashes = new HashMap<>();
        byFolder.forEach((folder, exported) -> {
            IdTable table = withNeighbours(folder, exported);
            exported.forEach((file, id) -> {
                IdProblems.clash(file, id, table).ifPresent(clash -> clashes.put(file, clash));
                if (id.followsName()) {
                    own.put(file, new LevelId(table.idOf(file, id), id.origin()));
                }
            });
        });
        IdTable together = new IdTable(own);
        List<ExportSource.Checked> assigned = new ArrayList<>();
        for (int i = 0; i < levels.size(); i++) {
            ExportSource.Checked level = levels.get(i);
            Path key = keys.get(i);
            LevelId wanted = Objects.requireNonNull(own.get(key));
            String id = together.idOf(key, wanted);
            Optional.ofNullable(clashes.get(key))
                    .or(() -> IdProblems.clash(key, wanted, together))
                    .ifPresent(clash -> findings.accept(new Finding(level.file(), clash)));
            if (wanted.followsFile() && !id.equals(wanted.text())) {
                findings.accept(Finding.warning(
                        level.file(),
                        RENAMED,
                        "Exported as " + MessageParts.quote(id) + ": an earlier level has its file name."));
            }
            assigned.add(new ExportSource.Checked(level.level(), level.file(), id));
        }
        return assigned;
    }

    // A level that was never saved gets a key that is in no folder.
    private static Path key(@Nullable Path file, int index) {
        return file == null
                ? Path.of("unsaved-" + index)
                : file.toAbsolutePath().normalize();
    }

    private static IdTable withNeighbours(Path folder, Map<Path, LevelId> exported) {
        Map<Path, LevelId> all = new LinkedHashMap<>(exported);
        try {
            LevelListing.of(folder, damage -> {}).forEach(file -> all.computeIfAbsent(file, LevelId::read));
        } catch (IOException ignored) {
            // An open level can be exported though its folder is gone.
        }
        return new IdTable(all);
    }
}
