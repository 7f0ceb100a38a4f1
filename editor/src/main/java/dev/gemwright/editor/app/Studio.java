package dev.gemwright.editor.app;

import dev.gemwright.editor.app.files.FinderFiles;
import dev.gemwright.editor.app.log.ConsoleCapture;
import dev.gemwright.editor.app.log.LogFile;
import dev.gemwright.editor.app.recovery.RecoveryFolder;
import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.app.settings.UserFolders;
import dev.gemwright.editor.app.shell.Appearance;
import dev.gemwright.editor.app.shell.HostEnvironment;
import dev.gemwright.editor.app.shell.SystemFilePicker;
import dev.gemwright.editor.app.shell.WindowPlacement;
import dev.gemwright.editor.design.palette.Palette;
import dev.gemwright.editor.ui.Background;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;

/** The JavaFX application. Only JavaFX makes one; others call {@link #open}. */
public final class Studio extends Application {
    /** Held, because a logger that is collected forgets its filter. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private static final UserFolders FOLDERS = UserFolders.current();
    private static final LogFile LOG = new LogFile(FOLDERS.logs());

    private final FinderFiles finder = new FinderFiles();
    private final SettingsStore settings =
            new SettingsStore(FOLDERS.settingsFile(), Background.serial("settings"), Platform::runLater);

    /** Shows the window on these paths, which may be none, and returns when it has closed. */
    public static void open(List<Path> paths) {
        ConsoleCapture.install(LOG);
        // The jar runs JavaFX from the class path on purpose, and a designer can do nothing about the warning.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        Appearance.requestScale(new SettingsStore(FOLDERS.settingsFile()).get());
        launch(Studio.class, paths.stream().map(Path::toString).toArray(String[]::new));
    }

    @Override
    public void init() {
        ForkJoinPool.commonPool().execute(Palette::drawAhead);
    }

    @Override
    public void start(Stage stage) {
        Consumer<Path> show =
                path -> getHostServices().showDocument(path.toUri().toString());
        HostEnvironment environment = new HostEnvironment(
                new RecoveryFolder(FOLDERS.recovery()), LOG, FOLDERS.cache(), FOLDERS.campaign(), show);
        StudioWindow window = new StudioWindow(stage, new SystemFilePicker(stage), settings, environment);
        Thread.setDefaultUncaughtExceptionHandler(window.errors());
        // A logout or a SIGTERM closes no window.
        Runtime.getRuntime().addShutdownHook(new Thread(window::saveRecoveryCopies, "last-recovery-copies"));
        WindowPlacement.keep(stage, settings);
        try {
            // Before the window shows, so that it is styled and drawn only once.
            window.open(getParameters().getRaw().stream().map(Path::of).toList());
            finder.openWith(window::openMore);
        } catch (RuntimeException e) {
            // Thrown from here it would end the program.
            Platform.runLater(() -> window.errors().uncaughtException(Thread.currentThread(), e));
        }
        stage.show();
    }

    @Override
    public void stop() {
        settings.awaitSaved();
    }
}
