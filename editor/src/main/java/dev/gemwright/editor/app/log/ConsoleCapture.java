package dev.gemwright.editor.app.log;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.logging.Formatter;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/** Sends to the log what JavaFX and other libraries would print on the console. */
public final class ConsoleCapture {
    private ConsoleCapture() {}

    /** Takes over the root logger and standard error, for the rest of the run. */
    public static void install(LogFile log) {
        Logger root = Logger.getLogger("");
        for (Handler console : root.getHandlers()) {
            root.removeHandler(console);
        }
        root.addHandler(handler(log));
        System.setErr(stream(log));
    }

    static Handler handler(LogFile log) {
        Formatter words = new SimpleFormatter();
        return new Handler() {
            @Override
            public void publish(LogRecord entry) {
                Throwable cause = entry.getThrown();
                log.write(entry.getLevel() + " " + entry.getLoggerName() + ": " + words.formatMessage(entry)
                        + (cause == null ? "" : "\n" + LogFile.trace(cause)));
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
    }

    static PrintStream stream(LogFile log) {
        ByteArrayOutputStream lines = new ByteArrayOutputStream() {
            @Override
            public synchronized void flush() {
                String text = this.toString(StandardCharsets.UTF_8);
                if (text.endsWith("\n")) {
                    reset();
                    log.write(text);
                }
            }
        };
        return new PrintStream(lines, true, StandardCharsets.UTF_8);
    }
}
