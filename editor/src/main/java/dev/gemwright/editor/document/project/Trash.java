package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A project's hidden folder of deleted levels. The studio never empties it, and git ignores it. */
final class Trash {
    static final String FOLDER = ".gemwright-trash";

    /** A deleted file, and the copy of its unsaved edits if it had any. */
    record Item(Path file, @Nullable Path unsaved) {}

    private Trash() {}

    static Item put(Path file, @Nullable Level unsaved) throws IOException {
        Path folder = file.resolveSibling(FOLDER);
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new IOException("Could not make " + folder + ": " + reason(e), e);
        }
        AtomicFile.write(folder.resolve(".gitignore"), "*\n");
        String stem = LevelNames.stem(file);
        Path edits = null;
        if (unsaved != null) {
            edits = FileNames.free(folder, stem + " unsaved", null).file();
            AtomicFile.write(edits, LevelFormat.write(unsaved));
        }
        Path kept = FileNames.free(folder, stem, null).file();
        move(file, kept);
        return new Item(kept, edits);
    }

    /** Never replaces a file. The message of a failure is fit to show. */
    static void move(Path from, Path to) throws IOException {
        try {
            Files.move(from, to);
        } catch (IOException e) {
            throw new IOException("Could not move " + from + ": " + reason(e), e);
        }
    }

    private static String reason(IOException e) {
        if (e instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + " is there already";
        }
        if (e instanceof AccessDeniedException) {
            return "the folder is read-only";
        }
        return e instanceof NoSuchFileException ? "it is not there any more" : String.valueOf(e.getMessage());
    }
}
