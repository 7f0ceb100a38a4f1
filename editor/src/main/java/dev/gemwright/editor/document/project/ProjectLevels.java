package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.CampaignPlace;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.disk.ReadFailure;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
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

    private final OpenLevels openLevels;
    private final Deque<Deleted> deleted = new ArrayDeque<>();
    private final ReadOnlyObjectWrapper<Optional<Path>> lastDeleted = new ReadOnlyObjectWrapper<>(Optional.empty());

    public ProjectLevels(OpenLevels openLevels) {
        this.openLevels = openLevels;
    }

    /** The file that {@link #undelete} would bring back. */
    public ReadOnlyObjectProperty<Optional<Path>> lastDeletedProperty() {
        return lastDeleted.getReadOnlyProperty();
    }

    /** Saves a level as the project's last and opens it. A name that is taken gets a number. */
    public Path add(Project project, Level level) throws IOException {
        return add(project, level, LevelNames.title(level, Optional.empty()), Integer.MAX_VALUE);
    }

    /** Saves levels as the project's last, and opens the first of them. */
    public void addAll(Project project, List<Level> added) throws IOException {
        List<LevelDocument> saved = new ArrayList<>();
        for (Level level : added) {
            saved.add(save(project, level, LevelNames.title(level, Optional.empty())));
            project.place(saved.get(saved.size() - 1).file().orElseThrow(), Integer.MAX_VALUE);
        }
        openLevels.show(saved.get(0));
    }

    /** Saves a copy after its original, unsaved edits included, and opens it. */
    public Path duplicate(Project project, Path file) throws IOException {
        openLevels.commitInput();
        Level level = CampaignInfo.change(present(file), CampaignInfo::detached);
        String name = LevelNames.title(level, Optional.of(file)).replaceFirst(" copy( [0-9]+)?$", "") + " copy";
        return add(project, level, name, project.levels().indexOf(file) + 1);
    }

    /**
     * Renames a level and its file, as one step of the level's history. Its id stays, unless that still follows its name.
     * The name is saved at once unless that would save other edits or drop something from the file; then it is an unsaved
     * edit.
     */
    public Path rename(Project project, Path file, String name) throws IOException {
        openLevels.commitInput();
        Loaded<Level> stored;
        try {
            stored = LevelFile.load(file);
        } catch (IOException e) {
            throw new IOException(
                    "Mend the file first, or the level could lose its id. " + ReadFailure.reason(file, e), e);
        }
        Path target = FileNames.free(project.folder(), name, file).file();
        boolean nameHoldsId = !target.equals(file)
                && stored.hadComments()
                && LevelId.of(stored.value(), file).followsFile();
        if (nameHoldsId) {
            target = file;
        } else if (!target.equals(file)) {
            KeptIds.pinNumbered(openLevels, project);
            KeptIds.pin(openLevels, file, file);
        }
        LevelDocument document = openLevels.find(file).orElseGet(() -> new LevelDocument(stored.value(), file));
        document.checkFile();
        openLevels.show(document);
        FileRename renaming = new FileRename(project, document, file, target);
        renaming.moveFile(file, target);
        document.edit("Rename", level -> level.toBuilder().name(name).build(), renaming);
        renaming.saveName();
        if (nameHoldsId) {
            project.host()
                    .renamedInPart(
                            file.getFileName() + " keeps its name",
                            "A game knows the level by that name, and storing it as the id would drop the file's comments.");
        }
        return target;
    }

    /** Gives a level file that the project leaves out a name under which it is the project's last. */
    public Path adopt(Project project, Path misnamed) throws IOException {
        Path file = orFreeName(project, LevelNames.asLevelFile(misnamed));
        Optional<LevelDocument> open = openLevels.find(misnamed);
        project.saver().perform(() -> Trash.move(misnamed, file));
        if (open.isPresent()) {
            open.get().followFile(file);
        }
        project.place(file, Integer.MAX_VALUE);
        return file;
    }

    /** Puts these levels in this order. Any others follow them. */
    public void arrange(Project project, List<Path> order) throws IOException {
        KeptIds.pinNumbered(openLevels, project);
        project.arrange(present -> {
            Set<Path> all = new LinkedHashSet<>(order);
            all.retainAll(Set.copyOf(present));
            all.addAll(present);
            return List.copyOf(all);
        });
    }

    /**
     * Saves a copy of a level, unsaved edits included, as one more variant in a place, and opens it.
     * The place's level gets a fixed id, since its variants name it by that.
     */
    public Path addVariant(Project project, Path copied, CampaignPlace<Path> place) throws IOException {
        openLevels.commitInput();
        Level main = present(place.level());
        String id = project.scanProperty().get().ids().idOf(place.level(), LevelId.of(main, place.level()));
        KeptIds.store(openLevels, place.level(), id);
        Set<String> taken = new HashSet<>();
        for (Path variant : place.variants()) {
            taken.add(CampaignInfo.of(present(variant)).variant());
        }
        String label = IntStream.iterate(1, index -> index + 1)
                .mapToObj(index -> index < 26 ? Character.toString('A' + index) : String.valueOf(index + 1))
                .filter(free -> !taken.contains(free))
                .findFirst()
                .orElseThrow();
        Level variant = CampaignInfo.change(present(copied), info -> info.asVariant(id, label));
        int last =
                place.all().stream().mapToInt(project.levels()::indexOf).max().orElseThrow();
        return add(project, variant, LevelNames.title(main, Optional.of(place.level())) + " " + label, last + 1);
    }

    /** Closes a level and moves it to the trash, with a copy of any unsaved edits. */
    public void delete(Project project, Path file) throws IOException {
        openLevels.commitInput();
        KeptIds.pinNumbered(openLevels, project);
        LevelDocument open = openLevels.find(file).orElse(null);
        Level unsaved = open != null && open.dirtyProperty().get() ? open.level() : null;
        Trash.Item item = project.saver().await(() -> Trash.put(file, unsaved));
        deleted.push(new Deleted(project, file, project.levels().indexOf(file), item, open));
        lastDeleted.set(Optional.of(file));
        if (open != null) {
            openLevels.remove(open);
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
        Project project = openLevels.openProject(last.project().folder());
        Path file = orFreeName(project, last.file());
        try {
            project.saver().perform(() -> Trash.move(last.item().file(), file));
        } finally {
            // One that was taken from the trash by hand must not keep earlier ones from being restored.
            if (!Files.exists(last.item().file(), LinkOption.NOFOLLOW_LINKS)) {
                deleted.pop();
                lastDeleted.set(Optional.ofNullable(deleted.peek()).map(Deleted::file));
            }
        }
        LevelDocument document = last.document();
        if (document != null) {
            document.followFile(file);
            openLevels.show(document);
        }
        project.place(file, last.index());
        Path unsaved = last.item().unsaved();
        if (unsaved != null) {
            project.saver().perform(() -> Files.deleteIfExists(unsaved));
        }
        if (!file.equals(last.file())) {
            KeptIds.pin(openLevels, file, last.file());
        }
        return file;
    }

    private static Path orFreeName(Project project, Path wanted) throws IOException {
        return Files.exists(wanted, LinkOption.NOFOLLOW_LINKS)
                ? FileNames.free(project.folder(), LevelNames.stem(wanted), null)
                        .file()
                : wanted;
    }

    private Level present(Path file) throws IOException {
        LevelDocument open = openLevels.find(file).orElse(null);
        return open != null ? open.level() : LevelFile.read(file);
    }

    private Path add(Project project, Level level, String name, int index) throws IOException {
        LevelDocument document = save(project, level, name);
        Path file = document.file().orElseThrow();
        openLevels.show(document);
        project.place(file, index);
        return file;
    }

    private static LevelDocument save(Project project, Level level, String name) throws IOException {
        FileNames.Free free = FileNames.free(project.folder(), name, null);
        Level named = LevelId.renew(level).toBuilder()
                .name(free.number() == 1 ? name : name + " " + free.number())
                .build();
        project.saver().perform(() -> LevelFile.write(free.file(), named));
        return new LevelDocument(named, free.file());
    }
}
