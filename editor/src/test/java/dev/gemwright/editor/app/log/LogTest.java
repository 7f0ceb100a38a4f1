package dev.gemwright.editor.app.log;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.log.UnexpectedErrors.Report;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogTest {
    @TempDir
    Path folder;

    private final List<Report> shown = new ArrayList<>();
    private final AtomicLong nanos = new AtomicLong();

    private Path file() {
        return folder.resolve("gemwright.log");
    }

    @Test
    void theThreeLatestFilesAreKept() {
        LogFile log = new LogFile(folder);
        for (int i = 0; i < 5; i++) {
            log.write("entry-" + i + "x".repeat(LogFile.MAX_BYTES));
        }
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("gemwright.log", "gemwright.1.log", "gemwright.2.log");
        assertThat(file()).content().contains("entry-4");
        assertThat(folder.resolve("gemwright.2.log")).content().contains("entry-2");
    }

    @Test
    void anErrorThatRepeatsIsLoggedOnceAndShownRarely() throws IOException {
        UnexpectedErrors errors = new UnexpectedErrors(new LogFile(folder), () -> true, shown::add, nanos::get);
        for (int i = 0; i < 1024; i++) {
            nanos.set(i < 1000 ? 0 : UnexpectedErrors.QUIET.toNanos());
            errors.uncaughtException(
                    Thread.currentThread(), new RuntimeException(new IllegalStateException("cell " + i)));
        }
        assertThat(shown)
                .containsExactly(
                        new Report("IllegalStateException: cell 0", Optional.of(file()), true, false),
                        new Report("IllegalStateException: cell 1000", Optional.of(file()), true, true));
        assertThat(Files.readString(file())).containsOnlyOnce("Caused by").contains("LogTest.java", "Seen 1024 times");

        errors.uncaughtException(Thread.currentThread(), new OutOfMemoryError());
        assertThat(shown).last().isEqualTo(new Report("OutOfMemoryError", Optional.of(file()), true, false));
    }

    @Test
    void anErrorIsShownThoughNothingCanBeWritten() throws IOException {
        LogFile log = new LogFile(Files.createFile(folder.resolve("no folder")));
        new UnexpectedErrors(log, () -> false, shown::add, nanos::get)
                .uncaughtException(Thread.currentThread(), new IllegalStateException("odd\n\tat somewhere"));
        assertThat(shown).containsExactly(new Report("IllegalStateException: odd", Optional.empty(), false, false));
    }

    @Test
    void whatLibrariesPrintGoesToTheLog() {
        LogFile log = new LogFile(folder);
        ConsoleCapture.handler(log).publish(new LogRecord(Level.WARNING, "bad style"));
        ConsoleCapture.stream(log).append("no ").append("pipeliné").println();
        assertThat(file()).content(StandardCharsets.UTF_8).contains("WARNING", "bad style", "no pipeliné");
    }
}
