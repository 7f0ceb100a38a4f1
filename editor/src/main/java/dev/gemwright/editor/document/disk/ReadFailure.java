package dev.gemwright.editor.document.disk;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Says why a level could not be read, in designers' words. */
public final class ReadFailure {
    private ReadFailure() {}

    public static String reason(Path file, IOException e) {
        if (e instanceof NoSuchFileException) {
            return file + " does not exist.";
        }
        if (e instanceof AccessDeniedException) {
            return "You have no permission to read " + file + ".";
        }
        return withoutFolder(file, String.valueOf(e.getMessage()));
    }

    /** The message with the file called by its name alone. */
    public static String withoutFolder(Path file, String message) {
        return message.replace(file.toString(), String.valueOf(file.getFileName()));
    }
}
