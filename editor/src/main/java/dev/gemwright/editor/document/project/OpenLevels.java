package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.disk.FilePaths;
import dev.gemwright.editor.document.disk.FileWorker;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The open levels, the one being worked on, and the project being browsed. It asks nothing; the window follows it. */
public final class OpenLevels {
    private final ObservableList<LevelDocument> documents = FXCollections.observableArrayList();
    private final ObservableList<LevelDocument> readOnly = FXCollections.unmodifiableObservableList(documents);
    private final ReadOnlyObjectWrapper<LevelDocument> current = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<LevelDocument> previewed = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Project> project = new ReadOnlyObjectWrapper<>();
    private final BooleanBinding hasLevel = current.isNotNull();
    private final BooleanBinding hasProject = project.isNotNull();
    private final Map<Path, Project> projects = new HashMap<>();
    private final Runnable commitField;
    private ProjectHost host = ProjectHost.NONE;

    /** Runs {@code commitField} to get a half-typed value into the level. */
    public OpenLevels(Runnable commitField) {
        this.commitField = commitField;
    }

    /** Gives the projects that are opened from now on a way to ask and notify the designer. */
    public void setProjectHost(ProjectHost projectHost) {
        host = projectHost;
    }

    /** What writes the designer's files. */
    public FileWorker saver() {
        return host.saver();
    }

    /** The project being browsed, and those of the open levels. */
    public List<Project> projects() {
        return Lists.filtered(
                projects.values(),
                known -> known.equals(project.get()) || !documentsOf(known).isEmpty());
    }

    /** In the order of their tabs. */
    public ObservableList<LevelDocument> documents() {
        return readOnly;
    }

    /** Holds null while no level is open. */
    public ObservableValue<LevelDocument> currentProperty() {
        return current.getReadOnlyProperty();
    }

    public Optional<LevelDocument> current() {
        return Optional.ofNullable(current.get());
    }

    /** The level that is open as a preview, until it is edited or the next {@link #preview} replaces it; or null. */
    public ReadOnlyObjectProperty<LevelDocument> previewedProperty() {
        return previewed.getReadOnlyProperty();
    }

    /** Holds null while no project is open. It follows the current level, unless that is a lone one. */
    public ObservableValue<Project> projectProperty() {
        return project.getReadOnlyProperty();
    }

    public Optional<Project> project() {
        return Optional.ofNullable(project.get());
    }

    public BooleanBinding hasLevel() {
        return hasLevel;
    }

    public BooleanBinding hasProject() {
        return hasProject;
    }

    /** Makes any typing and any stroke steps of the current level's history, and returns that level. */
    public Optional<LevelDocument> commitInput() {
        commitField.run();
        current().ifPresent(LevelDocument::endGesture);
        return current();
    }

    /** The open level that has this file, under any of its names. */
    public Optional<LevelDocument> find(Path file) {
        return Lists.first(
                documents,
                open -> open.file().filter(own -> FilePaths.isSame(own, file)).isPresent());
    }

    /** As {@link #find}, for this very path. It does not touch the disk. */
    public Optional<LevelDocument> findByPath(Path file) {
        return Lists.first(documents, open -> open.file().equals(Optional.of(file)));
    }

    /** Makes a level the current one, adding it if need be, and keeps it open. */
    public void show(LevelDocument document) {
        if (document.equals(previewed.get())) {
            previewed.set(null);
        }
        select(document);
    }

    /** Shows a level as a preview, in place of the last one, so that browsing piles up no tabs. */
    public void preview(LevelDocument document) {
        if (documents.contains(document)) {
            select(document);
            return;
        }
        commitInput();
        LevelDocument last = previewed.get();

        addPreviewed(document);
        select(document);
        // Unedited, it may still be the only copy of a file that was deleted outside.
        if (last != null && !last.dirtyProperty().get()) {
            documents.remove(last);
        }
    }

    /** Makes a level the current one, adding it if need be. */
    public void select(LevelDocument document) {
        commitInput();
        add(document);
        document.project().ifPresent(project::set);
        current.set(document);
    }

    /** Gives a level a tab, unless it has one, without going to it. */
    public void add(LevelDocument document) {
        if (!documents.contains(document)) {
            link(document);
            documents.add(document);
        }
    }

    /** As {@link #add}, for the level that is the preview. */
    public void addPreviewed(LevelDocument document) {
        // Set first, so that listeners to the list already know that the new level is a preview.
        previewed.set(document);
        add(document);
        document.levelProperty().addListener((property, before, now) -> {
            if (document.equals(previewed.get())) {
                previewed.set(null);
            }
        });
    }

    /** Goes this many tabs to the right, round the ends. */
    public void step(int tabs) {
        if (!documents.isEmpty()) {
            select(documents.get(Math.floorMod(documents.indexOf(current.get()) + tabs, documents.size())));
        }
    }

    /** Closes a level, saved or not. */
    public void remove(LevelDocument document) {
        int index = documents.indexOf(document);
        if (document.equals(current.get())) {
            if (documents.size() == 1) {
                current.set(null);
            } else {
                select(documents.get(index + 1 < documents.size() ? index + 1 : index - 1));
            }
        }
        if (document.equals(previewed.get())) {
            previewed.set(null);
        }
        documents.remove(document);
    }

    /** Browses a folder. The levels that are open from it join it. */
    public Project openProject(Path folder) throws IOException {
        Project opened = load(folder.toAbsolutePath().normalize());
        documents.forEach(this::link);
        project.set(opened);
        return opened;
    }

    /** The open levels of a project. */
    public List<LevelDocument> documentsOf(Project owner) {
        return Lists.filtered(documents, open -> open.project().equals(Optional.of(owner)));
    }

    /** Closes a project and its levels, saved or not. */
    public void closeProject(Project closed) {
        documentsOf(closed).forEach(this::remove);
        projects.remove(closed.folder());
        project.set(current().flatMap(LevelDocument::project).orElse(null));
    }

    /** Saves a level, which joins or leaves a project if the file is in another folder. */
    public void save(LevelDocument document, Path file) throws IOException {
        boolean moved = !document.file().equals(Optional.of(file));
        boolean sameFile =
                document.file().filter(own -> FilePaths.isSame(own, file)).isPresent();
        document.save(file, sameFile ? UnaryOperator.identity() : KeptIds.forSaveAs(document, file), saver());
        link(document);
        Project owner = document.project().orElse(null);
        if (owner != null && (moved || !owner.levels().contains(file))) {
            owner.refresh();
            project.set(owner);
        }
    }

    /** Takes a level from its file, as a step of this name. A preview stays a preview. */
    public void reload(LevelDocument document, String step) {
        LevelDocument lookedAt = previewed.get();
        document.reload(step);
        previewed.set(lookedAt);
    }

    /** As {@link LevelDocument#retrace}. A preview stays a preview. */
    boolean retrace(LevelDocument document, String step, Level wanted) {
        LevelDocument lookedAt = previewed.get();
        boolean done = document.retrace(step, wanted);
        previewed.set(lookedAt);
        return done;
    }

    private void link(LevelDocument document) {
        Path file =
                document.file().map(path -> path.toAbsolutePath().normalize()).orElse(null);
        Project owner = file == null ? null : projects.get(file.getParent());
        if (owner == null && file != null) {
            owner = Project.folderOf(file).flatMap(this::tryLoad).orElse(null);
        }
        document.setProject(owner);
    }

    // A level that can be read opens alone if its folder cannot be listed.
    private Optional<Project> tryLoad(Path folder) {
        try {
            return Optional.of(load(folder));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private Project load(Path folder) throws IOException {
        Project known = projects.get(folder);
        if (known == null) {
            known = Project.open(folder, host);
            projects.put(folder, known);
        } else {
            known.refresh();
        }
        return known;
    }
}
