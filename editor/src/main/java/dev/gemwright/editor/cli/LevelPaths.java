package dev.gemwright.editor.cli;

import dev.gemwright.editor.document.project.LevelListing;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Parameters;

/** Turns a command's {@code PATH...} into level files. */
final class LevelPaths {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A level, or a folder of levels.")
    private List<Path> paths = new ArrayList<>();

    /** The folder, if that is all that was named. */
    Optional<Path> soleFolder() {
        return paths.size() == 1 ? Optional.of(paths.get(0)).filter(Files::isDirectory) : Optional.empty();
    }

    /**
     * Each file as it was named, and each folder's levels in project order; no file twice. A path that is not there, or
     * a folder with no levels, is a wrong call, so that a slip in a script cannot pass for a clean run.
     */
    List<Path> files(PrintWriter err) {
        Map<Path, Path> files = new LinkedHashMap<>();
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw new Failure(Failure.WRONG_CALL, path + ": no such file or folder");
            }
            for (Path file : Files.isDirectory(path) ? levelsIn(path, err) : List.of(path)) {
                files.putIfAbsent(file.toAbsolutePath().normalize(), file);
            }
        }
        return List.copyOf(files.values());
    }

    private static List<Path> levelsIn(Path folder, PrintWriter err) {
        List<Path> levels;
        try {
            levels = LevelListing.of(folder, damage -> {
                String cause = damage instanceof FormatException
                        ? damage.getMessage()
                        : folder + ": its project file cannot be read";
                err.println("warning: " + cause + "; taking the levels in the order of their names");
            });
        } catch (IOException e) {
            throw new Failure(Failure.FILE_AT_FAULT, folder + ": the folder cannot be read");
        }
        if (levels.isEmpty()) {
            throw new Failure(Failure.WRONG_CALL, folder + ": no " + LevelFormat.EXTENSION + " files in this folder");
        }
        return levels;
    }
}
