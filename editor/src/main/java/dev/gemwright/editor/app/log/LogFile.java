package dev.gemwright.editor.app.log;

import dev.gemwright.editor.cli.Gemwright;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/**
 * The rotating log. Unlike the JDK's file handler it makes no file until there is something to say and holds none open,
 * so all studios and commands share one log, whose path is known.
 */
public final class LogFile {
    static final int MAX_BYTES = 1024 * 1024;
    private static final int OLD_FILES = 2;

    private final Path folder;

    public LogFile(Path folder) {
        this.folder = folder;
    }

    public Path folder() {
        return folder;
    }

    /** Logs an error with all that a report needs. Returns the log's file, unless it cannot be written. */
    public Optional<Path> error(Thread thread, Throwable error) {
        return write("Unexpected error on thread \"" + thread.getName() + "\" (Gemwright " + Gemwright.version()
                + ", Java " + Runtime.version() + ", " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch") + ")\n" + trace(error));
    }

    /** Adds an entry. Returns the log's file, unless it cannot be written. */
    public synchronized Optional<Path> write(String text) {
        String entry = Instant.now().truncatedTo(ChronoUnit.MILLIS) + " " + text.stripTrailing() + "\n";
        try {
            Files.createDirectories(folder);
            rotate();
            Files.write(
                    file(0),
                    entry.getBytes(StandardCharsets.UTF_8),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
            return Optional.of(file(0));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    static String trace(Throwable error) {
        StringWriter text = new StringWriter();
        error.printStackTrace(new PrintWriter(text));
        return text.toString();
    }

    private void rotate() {
        try {
            if (Files.exists(file(0)) && Files.size(file(0)) >= MAX_BYTES) {
                for (int age = OLD_FILES; age > 0; age--) {
                    if (Files.exists(file(age - 1))) {
                        Files.move(file(age - 1), file(age), StandardCopyOption.REPLACE_EXISTING);
                    }
                }
            }
        } catch (IOException ignored) {
            // Another program holds the file or has just moved it; the next entry tries again.
        }
    }

    private Path file(int age) {
        return folder.resolve(age == 0 ? "gemwright.log" : "gemwright." + age + ".log");
    }
}
