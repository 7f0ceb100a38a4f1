package dev.gemwright.editor.cli;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.SkinSpec;
import dev.gemwright.editor.check.DesignWarnings;
import dev.gemwright.editor.check.StaleCounts;
import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.players.Calibration;
import dev.gemwright.editor.players.PlayersFolder;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.tree.MessageParts;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads and writes the files that a command names, and tells the user what is wrong with them. */
final class Inputs {
    /** One of the formats' {@code load} methods. */
    @FunctionalInterface
    interface Loader<T> {
        Loaded<T> load(Path file) throws IOException;
    }

    private Inputs() {}

    static void requireRange(String option, long value, long least, long most) {
        if (value < least || value > most) {
            throw Failure.wrongCall(option + ": expected " + least + " to " + most + ", found " + value);
        }
    }

    static void requireSeed(@Nullable Long seed) {
        if (seed != null) {
            requireRange("--seed", seed, 0, Limits.MAX_SEED);
        }
    }

    /** Refuses an option that would do nothing, so that it does not seem to have worked. */
    static void requireWith(String option, boolean given, String needed, boolean present) {
        if (given && !present) {
            throw Failure.wrongCall(option + " goes only with " + needed);
        }
    }

    static Board deal(Level level, long seed, Path file) {
        try {
            return level.createBoard(seed);
        } catch (BoardException e) {
            throw Failure.of(file, e.getMessage());
        }
    }

    /** A folder that is there, or that can be made. */
    static void requireFolder(String option, Path folder) {
        if (folder.toString().isEmpty() || (Files.exists(folder) && !Files.isDirectory(folder))) {
            throw Failure.wrongCall(option + ": expected a folder, found " + MessageParts.quote(folder.toString()));
        }
    }

    static void requireFolderFor(String option, Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            throw Failure.wrongCall(option + ": there is no folder " + folder);
        }
    }

    /** The pieces and skin of a level's project. */
    static Art art(Path levelFile, PrintWriter err) {
        Path folder = Project.folderOf(levelFile).orElse(null);
        if (folder == null) {
            return new Art();
        }
        try {
            Project project = Project.open(folder);
            project.damageProperty()
                    .get()
                    .ifPresent(why -> err.println("warning: " + why + "; drawn with the built-in art"));
            return SkinSpec.loadArt(project, problem -> err.println("warning: " + project.file() + ": " + problem));
        } catch (IOException e) {
            err.println("warning: " + folder + ": cannot be listed; drawn with the built-in art");
            return new Art();
        }
    }

    /** A level with the true counts in its goals. All that is doubtful in its file is told. */
    static Level level(Path file, PrintWriter err) {
        Level stored = read(file, LevelFormat::load, err);
        DesignWarnings.of(stored, file.toString()).forEach(warning -> err.println("warning: " + warning));
        StaleCounts.check(stored).forEach(stale -> err.println("warning: " + file + ": " + stale.message()));
        return GoalCounts.recount(stored);
    }

    static void write(Path file, byte[] bytes) {
        try {
            AtomicFile.write(file, bytes);
        } catch (IOException e) {
            throw new Failure(Failure.FILE_AT_FAULT, String.valueOf(e.getMessage()));
        }
    }

    static <T> T read(Path file, Loader<T> loader, PrintWriter err) {
        return load(file, loader, err).value();
    }

    static <T> Loaded<T> load(Path file, Loader<T> loader, PrintWriter err) {
        if (Files.isDirectory(file)) {
            throw Failure.wrongCall(file + ": expected a file, found a folder");
        }
        try {
            Loaded<T> loaded = loader.load(file);
            loaded.warnings().forEach(warning -> err.println("warning: " + warning));
            return loaded;
        } catch (FormatException e) {
            throw new Failure(Failure.FILE_AT_FAULT, String.valueOf(e.getMessage()));
        } catch (NoSuchFileException e) {
            throw Failure.wrongCall(file + ": no such file");
        } catch (AccessDeniedException e) {
            throw Failure.of(file, "no permission to read it");
        } catch (IOException e) {
            throw Failure.of(file, "cannot be read: " + e.getMessage());
        }
    }

    /** A changed level as its file is to hold it. A {@code commentLine} above 0 is one that must not be lost. */
    static byte[] bytesToStore(Path file, Level level, int commentLine, String done) {
        if (commentLine > 0) {
            throw new Failure(Failure.FILE_AT_FAULT, commentInTheWay(file, commentLine, done));
        }
        byte[] bytes = LevelFormat.write(level).getBytes(StandardCharsets.UTF_8);
        requireReadable(file, bytes, done);
        return bytes;
    }

    /** Why a file is left as it is; {@code done} is what it would have been, such as "formatted". */
    static String commentInTheWay(Path file, int line, String done) {
        return file + ":" + line + ": not " + done + ", because this comment would be lost; move it to \"notes\", or"
                + " pass --drop-comments";
    }

    // Indents can take a minified file past a limit.
    static void requireReadable(Path file, byte[] canonical, String done) {
        LevelFile.refusal(canonical).ifPresent(reason -> {
            throw Failure.of(file, "not " + done + ", because it would then be refused: " + reason);
        });
    }

    /** The calibration that a level's target is for, if its project has one. */
    static Optional<Calibration> calibration(Path levelFile) {
        try {
            return PlayersFolder.forTargetsOf(levelFile);
        } catch (IOException e) {
            throw new Failure(Failure.FILE_AT_FAULT, String.valueOf(e.getMessage()));
        }
    }
}
