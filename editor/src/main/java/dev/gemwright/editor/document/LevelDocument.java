package dev.gemwright.editor.document;

import dev.gemwright.editor.document.disk.FileWorker;
import dev.gemwright.editor.document.project.FolderScan;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** An open level, its unlimited history and its file. For use on one thread. */
public final class LevelDocument {
    /** What a step did outside the level, such as renaming its file. Each is called once the level has changed. */
    public interface SideEffect {
        void undo();

        void redo();
    }

    private final List<Level> history = new ArrayList<>();
    private final NavigableMap<Integer, SideEffect> sideEffects = new TreeMap<>();
    private final ReadOnlyIntegerWrapper saves = new ReadOnlyIntegerWrapper();
    private final ReadOnlyObjectWrapper<Level> level;
    private final ReadOnlyObjectWrapper<Optional<Path>> file;
    private final ReadOnlyBooleanWrapper dirty = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canUndo = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canRedo = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<Optional<Project>> project = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ObservableValue<IdTable> projectIds = project.flatMap(
                    owner -> owner.map(Project::scanProperty).orElse(null))
            .map(FolderScan::ids)
            .orElse(IdTable.EMPTY);
    private final ObservableList<String> steps = FXCollections.observableArrayList();
    private final ObservableList<String> stepsView = FXCollections.unmodifiableObservableList(steps);
    private final ReadOnlyIntegerWrapper position = new ReadOnlyIntegerWrapper();
    private final ReadOnlyObjectWrapper<Optional<OnDisk>> outside = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Level saved;
    private @Nullable String gesture;
    /** An id that was fixed in the middle of the gesture, whose changes still start from a level without it. */
    private @Nullable String idOfGesture;

    /** Opens a level that was read from this file, or that has none yet. */
    public LevelDocument(Level opened, @Nullable Path source) {
        saved = GoalCounts.recount(opened);
        history.add(saved);
        steps.add("Open");
        level = new ReadOnlyObjectWrapper<>(saved);
        file = new ReadOnlyObjectWrapper<>(Optional.ofNullable(source));
    }

    public Level level() {
        return level.get();
    }

    public ReadOnlyObjectProperty<Level> levelProperty() {
        return level.getReadOnlyProperty();
    }

    /** The level as it was last opened or saved. */
    public Level savedLevel() {
        return saved;
    }

    /** Counts the saves. One can change the file though the level was not dirty, by correcting a count. */
    public ReadOnlyIntegerProperty savesProperty() {
        return saves.getReadOnlyProperty();
    }

    /** What to call the level; it follows the level's name and file. */
    public ObservableValue<String> title() {
        return level.flatMap(now -> file.map(path -> LevelNames.title(now, path)));
    }

    public Optional<Path> file() {
        return file.get();
    }

    public ReadOnlyObjectProperty<Optional<Path>> fileProperty() {
        return file.getReadOnlyProperty();
    }

    /** The project that the level belongs to; a lone level has none. */
    public Optional<Project> project() {
        return project.get();
    }

    /** Changes when the level is saved into or out of a project's folder, or its folder is opened as a project. */
    public ReadOnlyObjectProperty<Optional<Project>> projectProperty() {
        return project.getReadOnlyProperty();
    }

    /** The ids of its project's levels; none for a lone level. */
    public ObservableValue<IdTable> projectIds() {
        return projectIds;
    }

    /** The id under which the level would be exported now. */
    public String id() {
        LevelId own = LevelId.of(level(), file().orElse(null));
        return file().map(path -> projectIds.getValue().idOf(path, own)).orElse(own.text());
    }

    public void setProject(@Nullable Project owner) {
        if (!project().equals(Optional.ofNullable(owner))) {
            project.set(Optional.ofNullable(owner));
        }
    }

    /** Whether the level differs by value from the one last opened or saved, or its file is gone or unreadable. */
    public ReadOnlyBooleanProperty dirtyProperty() {
        return dirty.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty canUndoProperty() {
        return canUndo.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty canRedoProperty() {
        return canRedo.getReadOnlyProperty();
    }

    /** The name of the last finished step that undo would take back. */
    public Optional<String> undoName() {
        return position() > 0 ? Optional.of(steps.get(position())) : Optional.empty();
    }

    /** The name of every finished step, undone ones too. The first is the opening of the level. */
    public ObservableList<String> steps() {
        return stepsView;
    }

    /** The index of the last step that is applied. */
    public int position() {
        return position.get();
    }

    public ReadOnlyIntegerProperty positionProperty() {
        return position.getReadOnlyProperty();
    }

    /** Undoes or redoes until this step, or the nearest that there is, is the last applied. */
    public void jumpTo(int step) {
        endGesture();
        int from = position();
        int to = Math.max(0, Math.min(history.size() - 1, step));
        position.set(to);
        show(history.get(to));
        if (to < from) {
            sideEffects.subMap(to, false, from, true).descendingMap().values().forEach(SideEffect::undo);
        } else {
            sideEffects.subMap(from, false, to, true).values().forEach(SideEffect::redo);
        }
    }

    /** Makes one step, or none if the level stays the same. */
    public void edit(String name, UnaryOperator<Level> change) {
        endGesture();
        extendGesture(name, change);
        endGesture();
    }

    /** As {@link #edit(String, UnaryOperator)}, for a step whose side effect has happened already. */
    public void edit(String name, UnaryOperator<Level> change, SideEffect effect) {
        endGesture();
        int before = position();
        edit(name, change);
        if (position() > before) {
            sideEffects.put(position(), effect);
        }
    }

    /** Makes a step of something that has happened outside the level, so that undo and redo reach it. */
    public void addStep(String name, SideEffect effect) {
        endGesture();
        append(name);
        sideEffects.put(position(), effect);
        show(level());
    }

    /**
     * Makes a change in every step, so that no undo takes it back.
     *
     * @param stored what the level's file has been made to hold
     */
    public void rewrite(UnaryOperator<Level> change, Level stored) {
        endGesture();
        history.replaceAll(change);
        saved = stored;
        show(history.get(position()));
        checkFile();
    }

    /** Undoes the last step or redoes the next, if it has this name and that gives this level. Returns whether it did. */
    public boolean retrace(String name, Level wanted) {
        endGesture();
        int now = position();
        if (now > 0 && steps.get(now).equals(name) && history.get(now - 1).equals(wanted)) {
            undo();
        } else if (now + 1 < history.size()
                && steps.get(now + 1).equals(name)
                && history.get(now + 1).equals(wanted)) {
            redo();
        }
        return position() != now;
    }

    /** Shows a change at once. All changes up to {@link #endGesture} make one step, which takes the last name. */
    public void extendGesture(String name, UnaryOperator<Level> change) {
        Level next = GoalCounts.recount(change.apply(level()));
        gesture = name;
        show(idOfGesture == null ? next : LevelId.fix(next, idOfGesture));
    }

    /** Ends the gesture, if there is one. One that changed nothing leaves the history, redo included, as it was. */
    public void endGesture() {
        String name = gesture;
        gesture = null;
        idOfGesture = null;
        if (name != null && isAheadOfHistory()) {
            append(name);
        }
    }

    public boolean isInGesture() {
        return gesture != null;
    }

    public void undo() {
        travel(-1);
    }

    public void redo() {
        travel(1);
    }

    /**
     * Saves to this file and adopts it. Its own file is left as it is, comments and all, if it holds the level already;
     * otherwise it is overwritten, so see {@link #checkFile} first. A failure leaves the document as it was.
     *
     * @param change what the new file calls for; it is made in every step, so no undo takes it back
     */
    public void save(Path target, UnaryOperator<Level> change, FileWorker worker) throws IOException {
        endGesture();
        Level written = change.apply(level());
        boolean own = file().equals(Optional.of(target));
        worker.perform(() -> {
            if (!(own && OnDisk.read(target).isUpToDate(written))) {
                LevelFile.write(target, written);
            }
        });
        saved = written;
        file.set(Optional.of(target));
        history.replaceAll(change);
        show(written);
        setOutside(null);
        saves.set(saves.get() + 1);
    }

    /** Gives this id to every step that has no fixed one, so that no undo takes it back. The file is left as it is. */
    public void fixId(String id) {
        history.replaceAll(step -> LevelId.fix(step, id));
        idOfGesture = isInGesture() ? id : null;
        show(LevelId.fix(level(), id));
    }

    /** What another program has made of the file, as of the last {@link #checkFile}; empty if nothing. */
    public Optional<OnDisk> outside() {
        return outside.get();
    }

    public ReadOnlyObjectProperty<Optional<OnDisk>> outsideProperty() {
        return outside.getReadOnlyProperty();
    }

    /**
     * Reads the file, and notes whether it still holds what was last opened or saved. The level stays as it is, except that
     * it takes an id which an export or a rename has fixed in the file.
     */
    public OnDisk checkFile() {
        if (file().isEmpty()) {
            return new OnDisk.Missing();
        }
        OnDisk found = OnDisk.read(file().orElseThrow());
        if (found instanceof OnDisk.Valid stored && !LevelId.of(saved, null).isFixed()) {
            LevelId id = LevelId.of(stored.level(), null);
            if (id.isFixed()) {
                saved = LevelId.set(saved, id.text());
                fixId(id.text());
            }
        }
        if (found.holds(level())) {
            saved = level();
        }
        setOutside(found.holds(saved) ? null : found);
        return found;
    }

    /** Takes the level from its file, as a step that can be undone. Does nothing if the file holds none. */
    public void reload(String step) {
        endGesture();
        if (checkFile() instanceof OnDisk.Valid found && !found.holds(level())) {
            saved = found.level();
            edit(step, old -> found.level());
            setOutside(null);
        }
    }

    /** Takes note that the level's file was moved here. */
    public void followFile(Path moved) {
        file.set(Optional.of(moved));
    }

    private void append(String name) {
        int next = position() + 1;
        history.subList(next, history.size()).clear();
        sideEffects.tailMap(next, true).clear();
        history.add(level());
        steps.remove(next, steps.size());
        steps.add(name);
        position.set(next);
    }

    private void setOutside(@Nullable OnDisk found) {
        if (!outside().equals(Optional.ofNullable(found))) {
            outside.set(Optional.ofNullable(found));
        }
        updateDirty();
    }

    private void updateDirty() {
        boolean onlyCopy =
                outside().filter(found -> !(found instanceof OnDisk.Valid)).isPresent();
        dirty.set(onlyCopy || !level().equals(saved));
    }

    private void travel(int by) {
        endGesture();
        jumpTo(position() + by);
    }

    private boolean isAheadOfHistory() {
        return !level().equals(history.get(position()));
    }

    private void show(Level next) {
        if (!next.equals(level())) {
            level.set(next);
        }
        boolean ahead = isAheadOfHistory();
        updateDirty();
        canUndo.set(ahead || position() > 0);
        canRedo.set(!ahead && position() < history.size() - 1);
    }
}
