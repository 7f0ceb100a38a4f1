package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.IdTable;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.disk.LegalNames;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Keeps a level's id the same when its file changes its name or its place, and gives a copy a new one. */
final class KeptIds {
    private KeptIds() {}

    /** Stores the id of a level that has none but the name of its file, which is or was {@code named}. */
    static void pin(OpenLevels openLevels, Path file, Path named) throws IOException {
        if (LevelId.read(file).followsFile()) {
            store(openLevels, file, LevelId.ofFileName(named));
        }
    }

    /**
     * Stores the ids of levels whose file names give the same one, as names that differ only in letter case do. Their
     * numbers come from the project's order, which is about to change.
     */
    static void pinNumbered(OpenLevels openLevels, Project project) throws IOException {
        Map<String, List<Path>> byId = project.levels().stream()
                .collect(Collectors.groupingBy(file -> LegalNames.folded(LevelId.ofFileName(file))));
        List<Path> namesakes = byId.values().stream()
                .filter(files -> files.size() > 1)
                .flatMap(List::stream)
                .toList();
        if (namesakes.stream().noneMatch(file -> LevelId.read(file).followsFile())) {
            return;
        }
        Map<Path, LevelId> own = new LinkedHashMap<>();
        project.levels().forEach(file -> own.put(file, LevelId.read(file)));
        IdTable table = new IdTable(own);
        for (Path file : namesakes) {
            LevelId id = Objects.requireNonNull(own.get(file));
            if (id.followsFile()) {
                store(openLevels, file, table.idOf(file, id));
            }
        }
    }

    /** What Save As does to the id of a level. */
    static UnaryOperator<Level> forSaveAs(LevelDocument document, Path to) {
        Path from = document.file().orElse(null);
        LevelId replaced = LevelId.read(to);
        if (Files.exists(to) && !replaced.followsName()) {
            // A game may know the level that is replaced, and this one takes its place.
            return level -> LevelId.set(level, replaced.text());
        }
        if (from != null && Files.exists(from) && !LevelNames.stem(from).equals(LevelNames.stem(to))) {
            LevelId original = LevelId.of(document.savedLevel(), from);
            return level -> {
                LevelId own = LevelId.of(level, from);
                boolean typedForTheCopy = own.isFixed() && !own.text().equals(original.text());
                return typedForTheCopy ? level : LevelId.renew(level);
            };
        }
        return level -> {
            LevelId own = LevelId.of(level, from);
            if (own.followsName()) {
                return LevelId.renew(level);
            }
            return own.equals(LevelId.of(level, to)) ? level : LevelId.set(level, own.text());
        };
    }

    static void store(OpenLevels openLevels, Path file, String id) throws IOException {
        openLevels.saver().perform(() -> LevelFile.fixId(file, id));
        openLevels.find(file).ifPresent(LevelDocument::checkFile);
    }
}
