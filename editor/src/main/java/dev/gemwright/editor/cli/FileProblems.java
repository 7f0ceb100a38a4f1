package dev.gemwright.editor.cli;

import dev.gemwright.editor.document.LevelProblems;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/** The problems of a level's file: its level's, and what the reader refuses or doubts. */
final class FileProblems {
    private FileProblems() {}

    /** Errors first. */
    static List<Problem> of(Path file) {
        try {
            return LevelProblems.of(LevelFormat.load(file));
        } catch (FormatException e) {
            return unreadable(LevelProblems.placed(e.line(), e.path(), e.reason()));
        } catch (NoSuchFileException e) {
            return unreadable("no such file");
        } catch (AccessDeniedException e) {
            return unreadable("no permission to read it");
        } catch (IOException e) {
            return unreadable("cannot be read: " + e.getMessage());
        }
    }

    private static List<Problem> unreadable(String message) {
        return List.of(Problem.error("unreadable", message, List.of()));
    }
}
