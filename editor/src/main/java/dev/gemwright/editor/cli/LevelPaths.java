package dev.gemwright.editor.cli;

import dev.gemwright.editor.check.LevelProblems;
import dev.gemwright.editor.document.project.LevelListing;
import dev.gemwright.editor.export.Finding;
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
import java.util.function.Consumer;
import picocli.CommandLine.Parameters;

/** Turns a command's {@code PATH...} into level files. */
final class LevelPaths {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A level, or a folder of levels.")
    private List<Path> paths = new ArrayList<>();

    LevelPaths(Path... given) {
        paths.addAll(List.of(given));
    }

    /** The folder, if that is all that was named. */
    Optional<Path> soleFolder() {
        return paths.size() == 1 ? Optional.of(paths.get(0)).filter(Files::isDirectory) : Optional.empty();
    }

    /** Whether no level was named by its file. */
    boolean areFolders() {
        return paths.stream().allMatch(Files::isDirectory);
    }

    /**
     * Each file as it was named, and each folder's levels in project order; no file twice. A path that is not there, or
     * a folder with no levels, is a wrong call, so that a typo in a script cannot pass for a clean run.
     */
    List<Path> files(PrintWriter err) {
        return files(
                err,
                misnamed -> err.println("warning: " + misnamed.file() + ": "
                        + misnamed.problem().message()));
    }

    /** As {@link #files(PrintWriter)}, for a command that lists the folders' misnamed level files among its problems. */
    List<Path> files(PrintWriter err, Consumer<Finding> warnings) {
        Map<Path, Path> files = new LinkedHashMap<>();
        Map<Path, Path> misnamed = new LinkedHashMap<>();
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw Failure.wrongCall(path + ": no such file or folder");
            }
            if (!Files.isDirectory(path)) {
                addTo(files, List.of(path));
                continue;
            }
            List<Path> levels = levelsIn(path, err);
            List<Path> others = LevelListing.misnamed(path, levels);
            if (levels.isEmpty()) {
                String hint =
                        others.isEmpty() ? "" : "; " + others.get(0).getFileName() + " holds a level, so rename it";
                throw Failure.wrongCall(path + ": no " + LevelFormat.EXTENSION + " files in this folder" + hint);
            }
            addTo(files, levels);
            addTo(misnamed, others);
        }
        misnamed.keySet().removeAll(files.keySet());
        misnamed.values().forEach(file -> warnings.accept(new Finding(file, LevelProblems.misnamed(file))));
        return List.copyOf(files.values());
    }

    private static void addTo(Map<Path, Path> byWholePath, List<Path> files) {
        files.forEach(file -> byWholePath.putIfAbsent(file.toAbsolutePath().normalize(), file));
    }

    private static List<Path> levelsIn(Path folder, PrintWriter err) {
        try {
            return LevelListing.of(folder, damage -> {
                String cause = damage instanceof FormatException
                        ? damage.getMessage()
                        : folder + ": its project file cannot be read";
                err.println("warning: " + cause + "; taking the levels in the order of their names");
            });
        } catch (IOException e) {
            throw Failure.of(folder, "the folder cannot be read");
        }
    }
}
