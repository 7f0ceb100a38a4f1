package dev.gemwright.engine.format;

import dev.gemwright.engine.internal.Internal;
import java.io.IOException;

/** A file was refused. The message names the place and the cause, and is fit to show to the file's author. */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
public final class FormatException extends IOException {
    private static final long serialVersionUID = 1;

    /** The file's name. */
    private final String file;
    /** The line, or 0. */
    private final int line;
    /** The JSON path, or empty. */
    private final String path;
    /** What was expected. */
    private final String reason;

    /**
     * An exception with these parts, each described at its getter.
     *
     * @hidden
     */
    @Internal
    public FormatException(String file, int line, String path, String reason) {
        super(FormatWarning.describe(file, line, path, reason));
        this.file = file;
        this.line = line;
        this.path = path;
        this.reason = reason;
    }

    /** The file, named as it was to the reader. */
    public String file() {
        return file;
    }

    /** The line at fault, from 1, or 0 if the fault is the whole file's. */
    public int line() {
        return line;
    }

    /** The JSON path of the value at fault, such as {@code config.goals[1].count}; empty for the whole file. */
    public String path() {
        return path;
    }

    /** What was expected and what was found, without the place. */
    public String reason() {
        return reason;
    }
}
