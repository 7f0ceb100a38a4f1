package dev.gemwright.editor.app.files;

import dev.gemwright.editor.app.settings.OpenWork;
import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;

/** Keeps in the settings which projects and levels are open, so that even a start after a crash can open them again. */
public final class OpenWorkKeeper {
    private final OpenLevels openLevels;
    private final SettingsStore settings;
    /** Going through a project with the arrow keys would otherwise write the settings for each level. */
    private final PauseTransition delay = new PauseTransition(Duration.seconds(1));
    // A field, because a mapped value stops updating once it is garbage collected.
    private final ObservableValue<Optional<Path>> currentFile;

    private boolean finished;

    public OpenWorkKeeper(OpenLevels openLevels, SettingsStore settings) {
        this.openLevels = openLevels;
        this.settings = settings;
        delay.setOnFinished(event -> store());
        currentFile = openLevels.currentProperty().flatMap(LevelDocument::fileProperty);
        openLevels.documents().subscribe(delay::playFromStart);
        Stream.<ObservableValue<?>>of(currentFile, openLevels.projectProperty(), openLevels.previewedProperty())
                .forEach(value -> value.addListener((property, before, now) -> delay.playFromStart()));
    }

    /** Stores what is open for the last time, before the studio closes it all. */
    public void finish() {
        store();
        finished = true;
    }

    private void store() {
        if (finished) {
            return;
        }
        List<Path> projects = openLevels.projects().stream()
                .sorted(Comparator.comparing(
                                (Project project) -> openLevels.project().equals(Optional.of(project)))
                        .thenComparing(Project::folder))
                .map(Project::folder)
                .toList();
        OpenWork open = new OpenWork(
                projects,
                openLevels.documents().stream()
                        .flatMap(document -> document.file().stream())
                        .toList(),
                openLevels.current().flatMap(LevelDocument::file).orElse(null),
                Optional.ofNullable(openLevels.previewedProperty().get())
                        .flatMap(LevelDocument::file)
                        .orElse(null));
        settings.change(now -> now.withOpen(open));
    }
}
