package dev.gemwright.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/** A stream that a person is watching, and so the only kind on which progress shows. */
public final class Terminal extends PrintWriter {
    private static final int FILE_TYPE = 0xF000;
    private static final int CHARACTER_DEVICE = 0x2000;

    Terminal(Writer screen) {
        super(screen, true);
    }

    /** UTF-8, except in a Windows console, which shows only its own code page. */
    public static Charset encoding() {
        Console console = System.getProperty("os.name").startsWith("Windows") ? System.console() : null;
        return console == null ? UTF_8 : console.charset();
    }

    /** Standard error, which is a {@code Terminal} unless it goes to a file or a pipe. */
    public static PrintWriter standardError() {
        Writer err = new OutputStreamWriter(System.err, encoding());
        return isWatched() ? new Terminal(err) : new PrintWriter(err, true);
    }

    // System.console() reflects only standard input and output, so it is the last resort, for Windows.
    @SuppressWarnings("SystemConsoleNull") // The app image brings its own Java.
    private static boolean isWatched() {
        try {
            return Files.getAttribute(Path.of("/dev/fd/2"), "unix:mode") instanceof Integer mode
                    && (mode & FILE_TYPE) == CHARACTER_DEVICE;
        } catch (IOException | UnsupportedOperationException | IllegalArgumentException e) {
            return System.console() != null;
        }
    }
}
