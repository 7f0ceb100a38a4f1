package dev.gemwright.editor.app.log;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Handles what any thread fails to catch: saves recovery copies, logs the error and has it shown, however often it
 * comes.
 */
public final class UnexpectedErrors implements Thread.UncaughtExceptionHandler {
    /**
     * What to tell the designer.
     *
     * @param summary one line, with no stack trace
     * @param log empty if the log cannot be written
     * @param workIsSafe whether all unsaved work has a recovery copy
     */
    public record Report(String summary, Optional<Path> log, boolean workIsSafe, boolean repeated) {}

    static final Duration QUIET = Duration.ofSeconds(30);
    private static final int MAX_KINDS = 100;
    private static final int MAX_SUMMARY = 200;
    private static final int MAX_CAUSES = 20;

    private final LogFile log;
    private final BooleanSupplier saveRecoveryCopies;
    private final Consumer<Report> show;
    private final LongSupplier nanos;
    private final Map<String, Long> counts = new HashMap<>();
    private Optional<Path> logged = Optional.empty();
    private long lastShown;

    /** Both {@code saveRecoveryCopies} and {@code show} are called on the thread that failed. */
    public UnexpectedErrors(
            LogFile log, BooleanSupplier saveRecoveryCopies, Consumer<Report> show, LongSupplier nanos) {
        this.log = log;
        this.saveRecoveryCopies = saveRecoveryCopies;
        this.show = show;
        this.nanos = nanos;
    }

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable error) {
        Throwable cause = rootCause(error);
        long count = counts.merge(counts.size() < MAX_KINDS ? kind(cause) : "", 1L, Long::sum);
        if (count == 1) {
            logged = log.error(thread, error);
        } else if (Long.bitCount(count) == 1) {
            logged = log.write("Seen " + count + " times: " + summary(cause));
        }
        if (count == 1 || nanos.getAsLong() - lastShown >= QUIET.toNanos()) {
            lastShown = nanos.getAsLong();
            show.accept(new Report(summary(cause), logged, saveRecoveryCopies.getAsBoolean(), count > 1));
        }
    }

    // Not the message, which may name another cell each time.
    private static String kind(Throwable error) {
        return error.getClass().getName()
                + Arrays.stream(error.getStackTrace())
                        .filter(frame -> !frame.getClassName().matches("(java|jdk|sun)\\..*"))
                        .findFirst()
                        .map(frame -> " " + frame)
                        .orElse("");
    }

    private static Throwable rootCause(Throwable error) {
        Throwable root = error;
        for (int depth = 0; depth < MAX_CAUSES; depth++) {
            Throwable cause = root.getCause();
            if (cause == null) {
                break;
            }
            root = cause;
        }
        return root;
    }

    private static String summary(Throwable error) {
        String message = Optional.ofNullable(error.getMessage())
                .flatMap(text -> text.lines().findFirst())
                .orElse("");
        String line = error.getClass().getSimpleName() + (message.isBlank() ? "" : ": " + message);
        return line.length() > MAX_SUMMARY ? line.substring(0, MAX_SUMMARY) + "…" : line;
    }
}
