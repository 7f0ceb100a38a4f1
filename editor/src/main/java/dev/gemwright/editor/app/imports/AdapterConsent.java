package dev.gemwright.editor.app.imports;

import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.app.shell.Dialogs;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.gamefiles.AdapterSource;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.ui.Changes;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;

/** Asks once for each project whether its own adapters may run, and remembers a yes with the user's settings. */
public final class AdapterConsent {
    private final Dialogs dialogs;
    private final SettingsStore settings;
    private final Set<Path> asked = new HashSet<>();

    // A field, because a mapped value stops updating once it is garbage collected.
    private final ObservableValue<Optional<String>> format;

    public AdapterConsent(OpenLevels openLevels, Dialogs dialogs, SettingsStore settings) {
        this.dialogs = dialogs;
        this.settings = settings;
        format = openLevels.projectProperty().flatMap(Project::gameFormatProperty);
        Changes.on(
                () -> openLevels.projects().forEach(this::follow),
                format,
                openLevels.projectProperty(),
                openLevels.currentProperty());
    }

    /** Whether the project's own adapters may run. Unless that is known, it asks, even after an earlier no. */
    public boolean ask(Project project) {
        if (!isAllowed(project.folder())
                && dialogs.askRunAdapters(project.name(), AdapterSource.namesIn(project.folder()))) {
            allow(project.folder());
        }
        project.mayRunAdaptersProperty().set(isAllowed(project.folder()));
        return project.mayRunAdaptersProperty().get();
    }

    /** For a project whose only adapter the user has just made or chosen. */
    void allow(Path project) {
        settings.change(now -> now.withTrusted(Stream.concat(now.trusted().stream(), Stream.of(project))
                .distinct()
                .toList()));
    }

    private boolean isAllowed(Path project) {
        return settings.get().trusted().contains(project);
    }

    private void follow(Project project) {
        project.mayRunAdaptersProperty().set(isAllowed(project.folder()));
        if (GameFormat.of(project).filter(GameFormat::needsConsent).isPresent() && asked.add(project.folder())) {
            // Once the window shows the project that the question is about.
            Platform.runLater(() -> ask(project));
        }
    }
}
