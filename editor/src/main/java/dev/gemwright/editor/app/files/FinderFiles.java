package dev.gemwright.editor.app.files;

import com.sun.glass.ui.Application;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Receives the files that macOS asks an app to open. They come as events, for which JavaFX has no public API. */
public final class FinderFiles {
    private final List<Path> waiting = new ArrayList<>();
    private Consumer<List<Path>> opener = waiting::addAll;

    /** Starts listening, on JavaFX's thread, where the launcher has opened that part of JavaFX to the studio. */
    public FinderFiles() {
        if (Platform.class.getModule().isExported("com.sun.glass.ui", getClass().getModule())) {
            OpenFilesHandler.install(paths -> opener.accept(paths));
        }
    }

    /** Passes on the files that came while the window was being made, and all later ones. */
    public void openWith(Consumer<List<Path>> window) {
        opener = window;
        if (!waiting.isEmpty()) {
            window.accept(List.copyOf(waiting));
        }
    }

    private static final class OpenFilesHandler extends Application.EventHandler {
        private final Application.EventHandler toolkit;
        private final Consumer<List<Path>> opener;

        private OpenFilesHandler(Application.EventHandler toolkit, Consumer<List<Path>> opener) {
            this.toolkit = toolkit;
            this.opener = opener;
        }

        static void install(Consumer<List<Path>> opener) {
            Application glass = Application.GetApplication();
            glass.setEventHandler(new OpenFilesHandler(glass.getEventHandler(), opener));
        }

        // macOS also sends the words of the command line this way, whatever they are.
        @Override
        public void handleOpenFilesAction(Application glass, long time, String[] files) {
            opener.accept(
                    Arrays.stream(files).map(Path::of).filter(Files::exists).toList());
        }

        @Override
        public void handleQuitAction(Application glass, long time) {
            toolkit.handleQuitAction(glass, time);
        }

        @Override
        public boolean handleThemeChanged(String theme) {
            return toolkit.handleThemeChanged(theme);
        }
    }
}
