package dev.gemwright.editor.launcher;

import dev.gemwright.editor.app.Studio;
import dev.gemwright.editor.app.log.LogFile;
import dev.gemwright.editor.app.settings.UserFolders;
import dev.gemwright.editor.cli.Gemwright;
import dev.gemwright.editor.cli.Terminal;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Runs a command or opens the studio. It is no JavaFX application, so a command starts no toolkit. */
public final class Main {
    private Main() {}

    /** Runs {@code gemwright} with these arguments. */
    public static void main(String[] args) {
        // AWT draws only off-screen images. It must not open a display beside JavaFX, nor fail on one that is gone.
        System.setProperty("java.awt.headless", "true");
        PrintWriter out = new PrintWriter(System.out, true, Terminal.encoding());
        PrintWriter err = Terminal.standardError();
        int exitCode = Gemwright.execute(args, out, err, paths -> open(paths, err), Main::log);
        if (exitCode != 0) {
            System.exit(exitCode);
        }
    }

    // Nothing of the log is loaded or made until there is an error.
    private static Optional<Path> log(Throwable error) {
        return new LogFile(UserFolders.current().logs()).error(Thread.currentThread(), error);
    }

    private static void open(List<Path> paths, PrintWriter err) {
        if (lacksDisplay()) {
            err.println(
                    "gemwright: the studio needs a display, and DISPLAY is not set; --help lists what works without");
            System.exit(2);
        }
        Studio.open(paths);
    }

    // JavaFX on Linux draws through X11, under Wayland too, unless it is told to use another platform.
    private static boolean lacksDisplay() {
        return "Linux".equals(System.getProperty("os.name"))
                && System.getProperty("glass.platform") == null
                && System.getenv().getOrDefault("DISPLAY", "").isEmpty();
    }
}
