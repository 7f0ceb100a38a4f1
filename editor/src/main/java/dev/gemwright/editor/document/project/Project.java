package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.disk.FilePaths;
import dev.gemwright.editor.document.disk.FileWorker;
import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;

/**
 * A folder of levels. Its project file, which it need not have, holds their order, the designer's pieces, the skin
 * and the export's settings. Each change starts from the file as it is on disk, so it keeps what others changed there. For use on one thread.
 */
public final class Project {
    public static final String FILE_NAME = "gemwright.project.json";
    static final String PIECES = "pieces";
    static final String SKIN = "skin";
    static final String EXPORT = "export";
    static final String RULE_SETS = "ruleSets";
    static final String GAME_FORMAT = "gameFormat";

    private final Path folder;
    private final ReadOnlyObjectWrapper<List<Path>> levels = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<Optional<Json>> pieces = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Json>> skin = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Json>> ruleSets = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<String>> gameFormat = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final BooleanProperty mayRunAdapters = new SimpleBooleanProperty();
    private final ReadOnlyObjectWrapper<Optional<String>> damage = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<FolderScan> scan = new ReadOnlyObjectWrapper<>(FolderScan.NONE);
    private ProjectFile stored = ProjectFile.EMPTY;

    /** The file as last read or written; null if there was none. */
    private @Nullable Loaded<ProjectFile> onDisk;

    private ProjectHost host = ProjectHost.NONE;

    private Project(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** Opens a folder and writes nothing. It fails only if the folder cannot be listed. */
    public static Project open(Path folder) throws IOException {
        Project project = new Project(folder);
        project.refresh();
        return project;
    }

    static Project open(Path folder, ProjectHost host) throws IOException {
        Project project = open(folder);
        project.host = host;
        return project;
    }

    /** Opens a folder and gives it a project file, unless it has one. */
    public static Project create(Path folder) throws IOException {
        Project project = open(folder);
        if (!Files.exists(project.file())) {
            project.write(project.stored);
        }
        return project;
    }

    /** The folder of a level's file, if it has a project file. */
    public static Optional<Path> folderOf(Path level) {
        return Optional.ofNullable(level.toAbsolutePath().normalize().getParent())
                .filter(folder -> Files.exists(folder.resolve(FILE_NAME)));
    }

    /** Absolute and normalised, as are the levels' paths. */
    public Path folder() {
        return folder;
    }

    /** Where the project file is, or would be. */
    public Path file() {
        return folder.resolve(FILE_NAME);
    }

    public String name() {
        return Objects.requireNonNullElse(folder.getFileName(), folder).toString();
    }

    /** The levels' files, in order. */
    public List<Path> levels() {
        return levels.get();
    }

    public ReadOnlyObjectProperty<List<Path>> levelsProperty() {
        return levels.getReadOnlyProperty();
    }

    /** The value of the key {@code pieces}. */
    public ReadOnlyObjectProperty<Optional<Json>> piecesProperty() {
        return pieces.getReadOnlyProperty();
    }

    /** The value of the key {@code skin}. */
    public ReadOnlyObjectProperty<Optional<Json>> skinProperty() {
        return skin.getReadOnlyProperty();
    }

    /** The value of the key {@code ruleSets}. */
    public ReadOnlyObjectProperty<Optional<Json>> ruleSetsProperty() {
        return ruleSets.getReadOnlyProperty();
    }

    /** The name of the game's own format, if the project is exported in one. */
    public ReadOnlyObjectProperty<Optional<String>> gameFormatProperty() {
        return gameFormat.getReadOnlyProperty();
    }

    /** As {@link #setPieces}, for the game's format. */
    public void setGameFormat(@Nullable String name) throws IOException {
        set(GAME_FORMAT, name == null ? null : Json.of(name));
    }

    /** Whether the user has allowed the scripts of the project's own adapters to run. It is not in the project file. */
    public BooleanProperty mayRunAdaptersProperty() {
        return mayRunAdapters;
    }

    /** Why the project file cannot be read. While it cannot, it is never written. */
    public ReadOnlyObjectProperty<Optional<String>> damageProperty() {
        return damage.getReadOnlyProperty();
    }

    /** The last scan. It is made in the background, so it may lag behind the files. */
    public ReadOnlyObjectProperty<FolderScan> scanProperty() {
        return scan.getReadOnlyProperty();
    }

    public void setScan(FolderScan latest) {
        if (!latest.equals(scan.get())) {
            scan.set(latest);
        }
    }

    /** Saves the pieces; null removes the key. A failure changes nothing, and its message is fit to show. */
    public void setPieces(@Nullable Json value) throws IOException {
        set(PIECES, value);
    }

    /** As {@link #setPieces}, for the skin. */
    public void setSkin(@Nullable Json value) throws IOException {
        set(SKIN, value);
    }

    /** As {@link #setPieces}, for the rule sets. */
    public void setRuleSets(@Nullable Json value) throws IOException {
        set(RULE_SETS, value);
    }

    /** The value of the key {@code export}. */
    public Optional<Json> export() {
        return stored.get(EXPORT);
    }

    /** As {@link #setPieces}, for the export's settings. */
    public void setExport(@Nullable Json value) throws IOException {
        set(EXPORT, value);
    }

    /**
     * Catches up with the folder and the project file: vanished levels are dropped, and unlisted ones come last. If the
     * file is gone or damaged, what it last held still applies.
     */
    public void refresh() throws IOException {
        reread();
        List<Path> found = LevelListing.scan(folder, stored.levels());
        if (!found.equals(levels())) {
            levels.set(found);
        }
        publish();
    }

    /** Saves the order that the change makes of the present one. */
    public void arrange(UnaryOperator<List<Path>> change) throws IOException {
        refresh();
        List<Path> order = List.copyOf(change.apply(new ArrayList<>(levels())));
        boolean stale = !stored.levels().equals(names(order)) && isReadable() && Files.exists(file());
        if (stale || !order.equals(levels())) {
            requireReadable();
            store(stored.withLevels(names(order)));
            levels.set(order);
        }
    }

    /** Puts a level at this place in the order. */
    void move(Path level, int index) throws IOException {
        arrange(order -> {
            if (order.remove(level)) {
                order.add(Math.max(0, Math.min(order.size(), index)), level);
            }
            return order;
        });
    }

    /** As {@link #move}, for a file that has just appeared. Work goes on even if the order cannot be kept. */
    void place(Path level, int index) throws IOException {
        refresh();
        if (isReadable()) {
            try {
                move(level, index);
            } catch (CommentsKept ignored) {
                // The level is there all the same, among the unlisted ones.
            }
        }
    }

    /** Writes a new project file, and keeps the damaged one beside it. Returns that copy. */
    public Path replaceDamagedFile() throws IOException {
        Path copy = FilePaths.freeSibling(file(), ".damaged");
        try {
            saver().perform(() -> Files.move(file(), copy));
        } catch (IOException e) {
            throw new IOException("Could not move " + file() + " aside: its folder may be read-only", e);
        }
        onDisk = null;
        write(stored);
        damage.set(Optional.empty());
        return copy;
    }

    /** What writes its files. */
    public FileWorker saver() {
        return host.saver();
    }

    ProjectHost host() {
        return host;
    }

    boolean isReadable() {
        return damage.get().isEmpty();
    }

    private void reread() {
        Loaded<ProjectFile> before = onDisk;
        boolean wasReadable = isReadable();
        try {
            onDisk = Files.exists(file()) ? ProjectFile.read(file()) : null;
        } catch (IOException e) {
            damage.set(Optional.of(
                    e instanceof FormatException ? String.valueOf(e.getMessage()) : file() + " cannot be read"));
            if (wasReadable) {
                host.changedOutside(this, ProjectHost.Change.DAMAGED);
            }
            return;
        }
        damage.set(Optional.empty());
        if (onDisk == null) {
            if (before != null) {
                host.changedOutside(this, ProjectHost.Change.DELETED);
            }
        } else if (!wasReadable || !onDisk.value().equals(stored)) {
            stored = onDisk.value();
            host.changedOutside(this, ProjectHost.Change.EDITED);
        }
    }

    private void store(ProjectFile next) throws IOException {
        Loaded<ProjectFile> asked = onDisk;
        if (asked != null && asked.hadComments()) {
            if (!host.mayDropComments(this)) {
                throw new CommentsKept();
            }
            refresh();
            if (!isReadable() || !asked.equals(onDisk)) {
                throw new IOException("Another program has just changed the project file. Try again.");
            }
        }
        saver().perform(() -> next.write(file()));
        stored = next;
        onDisk = Loaded.of(next, List.of(), 0);
    }

    private void set(String key, @Nullable Json value) throws IOException {
        refresh();
        if (!stored.get(key).equals(Optional.ofNullable(value))) {
            requireReadable();
            write(stored.with(key, value));
        }
    }

    private void requireReadable() throws IOException {
        if (!isReadable()) {
            throw new IOException("The project file is damaged, so it was left as it is. "
                    + damage.get().orElseThrow());
        }
    }

    private void write(ProjectFile changed) throws IOException {
        store(changed.withLevels(names(levels())));
        publish();
    }

    private void publish() {
        publish(PIECES, pieces);
        publish(SKIN, skin);
        publish(RULE_SETS, ruleSets);
        Optional<String> format =
                stored.get(GAME_FORMAT).map(name -> Node.root(name).text());
        if (!format.equals(gameFormat.get())) {
            gameFormat.set(format);
        }
    }

    private void publish(String key, ReadOnlyObjectWrapper<Optional<Json>> property) {
        if (!stored.get(key).equals(property.get())) {
            property.set(stored.get(key));
        }
    }

    private static List<String> names(List<Path> files) {
        return files.stream().map(PortableNames::of).toList();
    }
}
