package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Adds, renames, moves and deletes a project's levels, and keeps the open ones in step. Failures are fit to show. */
public final class ProjectLevels {
    private record Deleted(
            Project project,
            Path file,
            int index,
            Trash.Item item,
            @Nullable LevelDocument document) {}

    private final Desk desk;
    private final Deque<Deleted> deleted = new ArrayDeque<>();
    private final ReadOnlyObjectWrapper<Optional<Path>> lastDeleted = new ReadOnlyObjectWrapper<>(Optional.empty());

    public ProjectLevels(Desk desk) {
        this.desk = desk;
    }

    /** The file that {@link #undelete} would bring back. */
    public ReadOnlyObjectProperty<Optional<Path>> lastDeletedProperty() {
        return lastDeleted.getReadOnlyProperty();
    }

    /** Saves a level as the project's last and opens it. A name that is taken gets a number. */
    public Path add(Project project, Level level) throws IOException {
        return add(project, level, LevelNames.title(level, Optional.empty()), Integer.MAX_VALUE);
    }

    /** Saves a copy after its original, unsaved edits included, and opens it. */
    public Path duplicate(Project project, Path file) throws IOException {
        desk.settle();
        LevelDocument open = desk.find(file).orElse(null);
        Level level = open != null ? open.level() : LevelFormat.read(file);
        String name = LevelNames.title(level, Optional.of(file)).replaceFirst(" copy( [0-9]+)?$", "") + " copy";
        return add(project, level, name, project.levels().indexOf(file) + 1);
    }

    /**
     * Renames a level and its file. The name is saved at once unless that would save other edits or drop something from
     * the file; then it is an unsaved edit. Of an unreadable level, only the file is renamed.
     */
    public Path rename(Project project, Path file, String name) throws IOException {
        desk.settle();
        int index = project.levels().indexOf(file);
        Loaded<Level> stored = tryLoad(file);
        LevelDocument open = desk.find(file).orElse(null);
        Path target = FileNames.free(project.folder(), name, file).file();
        if (!target.equals(file)) {
            Trash.move(file, target);
        }
        if (open == null && stored != null) {
            open = new LevelDocument(stored.value(), target);
        }
        if (open != null) {
            open.followFile(target);
        }
        place(project, target, index);
        if (open != null) {
            boolean onlyChange =
                    stored != null && !stored.hadComments() && stored.value().equals(open.level());
            desk.show(open);
            open.edit("Rename", level -> level.toBuilder().name(name).build());
            if (onlyChange) {
                open.save(target);
            }
        }
        return target;
    }

    /** Puts a level at this place in the order. */
    public void move(Project project, Path file, int index) throws IOException {
        project.arrange(order -> {
            if (order.remove(file)) {
                order.add(Math.max(0, Math.min(order.size(), index)), file);
            }
            return order;
        });
    }

    /** Closes a level and moves it to the trash, with a copy of any unsaved edits. */
    public void delete(Project project, Path file) throws IOException {
        desk.settle();
        LevelDocument open = desk.find(file).orElse(null);
        Trash.Item item = Trash.put(file, open != null && open.dirtyProperty().get() ? open.level() : null);
        deleted.push(new Deleted(project, file, project.levels().indexOf(file), item, open));
        lastDeleted.set(Optional.of(file));
        if (open != null) {
            desk.remove(open);
        }
        try {
            project.arrange(order -> order);
        } catch (CommentsKept ignored) {
            // A listed name with no file does no harm.
        }
    }

    /** Brings back the last deleted level to its place, with its history if it was open. */
    public Path undelete() throws IOException {
        Deleted last = deleted.element();
        Project project = desk.openProject(last.project().folder());
        Path file = Files.exists(last.file(), LinkOption.NOFOLLOW_LINKS)
                ? FileNames.free(project.folder(), LevelNames.stem(last.file()), null)
                        .file()
                : last.file();
        try {
            Trash.move(last.item().file(), file);
        } finally {
            // One that was taken from the trash by hand must not bar the way to earlier ones.
            if (!Files.exists(last.item().file(), LinkOption.NOFOLLOW_LINKS)) {
                deleted.pop();
                lastDeleted.set(Optional.ofNullable(deleted.peek()).map(Deleted::file));
            }
        }
        LevelDocument document = last.document();
        if (document != null) {
            document.followFile(file);
            desk.show(document);
        }
        place(project, file, last.index());
        Path unsaved = last.item().unsaved();
        if (unsaved != null) {
            Files.deleteIfExists(unsaved);
        }
        return file;
    }

    private Path add(Project project, Level level, String name, int index) throws IOException {
        FileNames.Free free = FileNames.free(project.folder(), name, null);
        Level named = level.toBuilder()
                .name(free.number() == 1 ? name : name + " " + free.number())
                .build();
        LevelFile.write(free.file(), named);
        desk.show(new LevelDocument(named, free.file()));
        place(project, free.file(), index);
        return free.file();
    }

    // Work goes on under a damaged project file, though the order cannot be kept.
    private void place(Project project, Path file, int index) throws IOException {
        project.refresh();
        if (project.isSound()) {
            try {
                move(project, file, index);
            } catch (CommentsKept ignored) {
                // The level is there all the same, among the unlisted ones.
            }
        }
    }

    private static @Nullable Loaded<Level> tryLoad(Path file) {
        try {
            return LevelFormat.load(file);
        } catch (IOException e) {
            return null;
        }
    }
}
