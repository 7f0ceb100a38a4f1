package dev.gemwright.editor.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Ends a command with one line for the user and an exit code. */
final class Failure extends RuntimeException {
    static final int FILE_AT_FAULT = 1;
    static final int WRONG_CALL = 2;
    /** EX_SOFTWARE of sysexits.h, so that no script takes a fault of ours for a verdict on a level. */
    static final int UNEXPECTED = 70;

    private static final long serialVersionUID = 1;

    private final int exitCode;

    Failure(int exitCode, String message) {
        super(message);
        this.exitCode = exitCode;
    }

    static Failure wrongCall(String message) {
        return new Failure(WRONG_CALL, message);
    }

    static Failure of(Path file, @Nullable String reason) {
        return new Failure(FILE_AT_FAULT, file + ": " + reason);
    }

    int exitCode() {
        return exitCode;
    }
}
