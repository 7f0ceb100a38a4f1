package dev.gemwright.editor.app.commands;

import dev.gemwright.editor.app.manual.Manual;
import dev.gemwright.editor.app.shell.HostEnvironment;
import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.ui.Notices;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Writes the manual to the user's cache folder, and has the system show a page of it. */
public final class ManualAction {
    private final HostEnvironment environment;
    private final Notices notices;
    private final LatestWork work = new LatestWork("manual");

    public ManualAction(HostEnvironment environment, Notices notices) {
        this.environment = environment;
        this.notices = notices;
    }

    void openFront() {
        open("index.html");
    }

    void openFirstLevel() {
        open("first-level.html");
    }

    private void open(String page) {
        work.start(() -> write(environment.cache().resolve("manual"), page), Runnable::run);
    }

    /** Gives what the UI thread is to do next. */
    private Runnable write(Path folder, String page) {
        try {
            Manual.bundled().writeTo(folder);
            return () -> show(folder.resolve(page));
        } catch (IOException e) {
            return () -> notices.fail("The manual was not written", folder + ": " + AtomicFile.reason(e));
        }
    }

    private void show(Path page) {
        environment.browse().accept(page);
        // The system may have no browser, and does not say so.
        notices.done("The manual opens in your browser", "If it doesn’t, open " + page);
        notices.offer(
                "Copy Path",
                () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, page.toString())));
    }
}
