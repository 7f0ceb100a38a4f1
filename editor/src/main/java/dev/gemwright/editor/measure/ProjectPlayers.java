package dev.gemwright.editor.measure;

import dev.gemwright.editor.document.IdTable;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.disk.FileStamp;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.players.Calibration;
import dev.gemwright.editor.players.KnownLevels;
import dev.gemwright.editor.players.LevelPlayers;
import dev.gemwright.editor.players.PlayerData;
import dev.gemwright.editor.players.PlayersFolder;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** What the project that is being browsed knows of its players. It is read in the background. For the UI thread. */
public final class ProjectPlayers {
    private final ReadOnlyObjectWrapper<PlayerData> data = new ReadOnlyObjectWrapper<>(PlayerData.NONE);
    private final LatestWork work = new LatestWork("players");
    private final OpenLevels openLevels;
    /** The files as they were when they were last read. */
    private List<Optional<FileStamp>> stamps = List.of();

    ProjectPlayers(OpenLevels openLevels) {
        this.openLevels = openLevels;
        openLevels.projectProperty().subscribe(unused -> {
            work.cancel();
            stamps = List.of();
            data.set(PlayerData.NONE);
            refresh();
        });
    }

    public ObservableValue<PlayerData> dataProperty() {
        return data.getReadOnlyProperty();
    }

    public PlayerData data() {
        return data.get();
    }

    public Optional<PlayersFolder> folder() {
        return openLevels.project().map(project -> new PlayersFolder(project.folder()));
    }

    /** Saves the calibration of the project, if one is open. */
    public void putCalibration(Calibration model) throws IOException {
        PlayersFolder folder = folder().orElse(null);
        if (folder != null) {
            openLevels.saver().perform(() -> folder.putCalibration(model));
        }
    }

    /** Reads the files again, if they have changed. */
    public void refresh() {
        PlayersFolder folder = folder().filter(own -> !stamps.isEmpty() || Files.exists(own.folder()))
                .orElse(null);
        List<Optional<FileStamp>> known = stamps;
        if (folder != null) {
            work.<Runnable>stream(
                    publish -> {
                        List<Optional<FileStamp>> now = stampsOf(folder);
                        if (!now.equals(known)) {
                            PlayerData read = folder.read();
                            publish.accept(() -> {
                                stamps = now;
                                data.set(read);
                            });
                        }
                    },
                    Runnable::run);
        }
    }

    /** The players of the level with this id and hash. */
    public LevelPlayers of(String id, String hash) {
        IdTable ids = openLevels
                .project()
                .map(project -> project.scanProperty().get().ids())
                .orElse(IdTable.EMPTY);
        return data().of(id, hash, other -> ids.holder(other, Path.of("")).isPresent());
    }

    /** None for a level of another project, or of none. */
    public LevelPlayers of(LevelDocument document) {
        return data().hasResults() && isOfProject(document)
                ? of(document.id(), LevelFormat.hash(document.level()))
                : LevelPlayers.NONE;
    }

    /** The calibration that this level's target is for, if any. */
    public Optional<Calibration> forTargetOf(LevelDocument document) {
        return data().forTargets().filter(unused -> isOfProject(document));
    }

    /** Reads the project's levels, with their unsaved edits as they are now. Run it in the background. */
    public Supplier<KnownLevels> levelReader() {
        List<Path> files = openLevels.project().map(Project::levels).orElse(List.of());
        Map<Path, Level> open = new HashMap<>();
        openLevels.documents().forEach(document -> document.file().ifPresent(file -> open.put(file, document.level())));
        return () -> new KnownLevels(files, file -> {
            try {
                return Optional.of(open.containsKey(file) ? open.get(file) : LevelFile.read(file));
            } catch (IOException unreadable) {
                return Optional.empty();
            }
        });
    }

    private boolean isOfProject(LevelDocument document) {
        return document.project().isPresent() && document.project().equals(openLevels.project());
    }

    private static List<Optional<FileStamp>> stampsOf(PlayersFolder folder) {
        try {
            return Lists.mapped(folder.files(), FileStamp::of);
        } catch (IOException unreadable) {
            return List.of(Optional.empty());
        }
    }
}
