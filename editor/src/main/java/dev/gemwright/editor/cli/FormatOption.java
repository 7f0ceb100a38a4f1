package dev.gemwright.editor.cli;

import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.gamefiles.AdapterSource;
import dev.gemwright.editor.gamefiles.GameFormat;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** Turns a command's {@code --format} into an adapter. A command runs a project's own adapters without asking. */
final class FormatOption {
    static final String ABOUT =
            "candy-kit, puzzle-kit, jelly-garden, saga, one of the project's adapters, or an adapter's file.";

    private FormatOption() {}

    /** The format of this name or file, with the pieces of the project in this folder, which need not exist. */
    static GameFormat named(String format, Path folder) {
        GameFormat ofProject = open(folder)
                .map(project -> GameFormat.of(project, format))
                .orElse(GameFormat.builtIn(folder.toAbsolutePath().normalize(), format));
        try {
            boolean isFile = format.toLowerCase(Locale.ROOT).endsWith(".js");
            return ofProject.with(isFile ? AdapterSource.load(Path.of(format)) : AdapterSource.named(format, folder));
        } catch (IOException | InvalidPathException e) {
            throw new Failure(Failure.WRONG_CALL, "--format: " + e.getMessage());
        }
    }

    /** The format that the project in this folder has chosen. */
    static Optional<GameFormat> of(Path folder) {
        return open(folder).flatMap(GameFormat::of);
    }

    static Path folderOf(Path level) {
        return Objects.requireNonNull(level.toAbsolutePath().normalize().getParent());
    }

    /** The project in this folder, whose adapters may run; empty if it cannot be listed. */
    static Optional<Project> open(Path folder) {
        try {
            Project project = Project.open(folder);
            project.mayRunAdaptersProperty().set(true);
            return Optional.of(project);
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
