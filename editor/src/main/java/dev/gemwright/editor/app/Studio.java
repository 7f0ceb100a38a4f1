package dev.gemwright.editor.app;

import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.app.settings.UserFolders;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.stage.Stage;

/** The JavaFX application. Only JavaFX makes one; others call {@link #open}. */
public final class Studio extends Application {
    /** Held, because a logger that is collected forgets its filter. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    /** Shows the window on these paths, or on the welcome page, and returns when it has closed. */
    public static void open(List<Path> paths) {
        // The jar runs JavaFX from the class path on purpose, and a designer can do nothing about the warning.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        Appearance.requestScale(new SettingsStore(UserFolders.settingsFile()).get());
        launch(Studio.class, paths.stream().map(Path::toString).toArray(String[]::new));
    }

    @Override
    public void start(Stage stage) {
        SettingsStore settings = new SettingsStore(UserFolders.settingsFile());
        StudioWindow window = new StudioWindow(stage, new SystemFilePicker(stage), settings);
        Placement.keep(stage, settings);
        stage.show();
        window.open(getParameters().getRaw().stream().map(Path::of).toList());
    }
}
