package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.disk.FileWorker;
import dev.gemwright.editor.util.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A change of many levels, made in all of them or in none. A level with unsaved edits gets it as one more unsaved edit; any
 * other gets it in its file. The messages of its failures are fit to show.
 */
public record LevelsChange(String name, List<Item> items) {
    /**
     * One level's part.
     *
     * @param unsaved whether it starts from the level as it is open, and not from its file
     */
    public record Item(LevelRewrite rewrite, boolean unsaved) {}

    /** The change that takes this one back. */
    public LevelsChange reversed() {
        return new LevelsChange(name, Lists.mapped(items, item -> new Item(item.rewrite.reversed(), item.unsaved)));
    }

    public Set<Path> files() {
        return items.stream().map(item -> item.rewrite.file()).collect(Collectors.toSet());
    }

    /** The levels that are no longer as the change expects them, in the studio or on disk. */
    public Set<Path> conflicts(OpenLevels openLevels, FileWorker worker) throws IOException {
        Set<Path> found = new LinkedHashSet<>();
        for (Item item : items) {
            openLevels
                    .findByPath(item.rewrite.file())
                    .filter(open -> !open.level().equals(item.rewrite.oldLevel()))
                    .ifPresent(open -> found.add(item.rewrite.file()));
        }
        List<LevelRewrite> stored = inFiles(openLevels);
        found.addAll(worker.await(() -> stored.parallelStream()
                .filter(rewrite -> !EditJournal.holds(rewrite.file(), rewrite.before()))
                .map(LevelRewrite::file)
                .toList()));
        return found;
    }

    public LevelsChange without(Set<Path> files) {
        return new LevelsChange(name, Lists.filtered(items, item -> !files.contains(item.rewrite.file())));
    }

    /** To be called once it has no {@link #conflicts}. */
    public void apply(OpenLevels openLevels, FileWorker worker) throws IOException {
        List<LevelRewrite> stored = inFiles(openLevels);
        worker.await(() -> {
            EditJournal.write(stored);
            return stored;
        });
        for (Item item : items) {
            openLevels.findByPath(item.rewrite.file()).ifPresent(open -> {
                boolean unsaved = staysUnsaved(item, openLevels);
                // Taking a change back is no new step, or Undo in Design would make the change again.
                if (openLevels.retrace(open, name, item.rewrite.newLevel())) {
                    open.checkFile();
                } else if (unsaved) {
                    open.edit(name, level -> item.rewrite.newLevel());
                } else {
                    openLevels.reload(open, name);
                }
            });
        }
    }

    private List<LevelRewrite> inFiles(OpenLevels openLevels) {
        return Lists.mapped(Lists.filtered(items, item -> !staysUnsaved(item, openLevels)), Item::rewrite);
    }

    private static boolean staysUnsaved(Item item, OpenLevels openLevels) {
        return openLevels
                .findByPath(item.rewrite.file())
                .filter(open -> item.unsaved || open.dirtyProperty().get())
                .isPresent();
    }
}
