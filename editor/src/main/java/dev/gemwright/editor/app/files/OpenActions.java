package dev.gemwright.editor.app.files;

import dev.gemwright.editor.app.settings.OpenWork;
import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.browser.BrowserHost;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.disk.ReadFailure;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.document.project.ProjectLevels;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.ui.Notices;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Opens levels and projects. What is open already stays open. */
public record OpenActions(
        OpenLevels openLevels,
        ProjectLevels levels,
        FileLocations locations,
        Supplier<Optional<Level>> askTemplate,
        Notices notices,
        SettingsStore settings)
        implements BrowserHost {

    @Override
    public void newLevel() {
        openLevels.commitInput();
        askTemplate.get().ifPresent(this::openCopy);
    }

    /** Adds a level to the open project; without one, the level has no file until it is saved. */
    public void openCopy(Level level) {
        notices.clear();
        Project project = openLevels.project().orElse(null);
        if (project == null) {
            openLevels.show(new LevelDocument(level, null));
            return;
        }
        try {
            levels.add(
                    project,
                    GameFormat.of(project).map(format -> format.fitted(level)).orElse(level));
        } catch (IOException e) {
            notices.fail("Could not add the level to " + project.name(), String.valueOf(e.getMessage()));
        }
    }

    public void askForLevel() {
        locations.toOpen().ifPresent(file -> openAll(List.of(file)));
    }

    public void askForProject() {
        locations.toFolder("Open Project").ifPresent(folder -> openAll(List.of(folder)));
    }

    public void newProject() {
        Path folder = locations.toFolder("Choose or Make the Project's Folder").orElse(null);
        try {
            if (folder != null) {
                openAll(List.of(
                        openLevels.saver().await(() -> Project.create(folder)).folder()));
            }
        } catch (IOException e) {
            notices.fail("The project was not made", String.valueOf(e.getMessage()));
        }
    }

    /** Opens levels, folders and project files. One that fails does not stop the others. */
    public void openAll(List<Path> paths) {
        if (!paths.isEmpty()) {
            notices.clear();
        }
        for (Path given : paths) {
            Path path = given.toAbsolutePath().normalize();
            Path folder = path.endsWith(Project.FILE_NAME) ? path.getParent() : path;
            if (folder != null && Files.isDirectory(folder)) {
                openProject(folder);
            } else if (show(path, openLevels::show)) {
                settings.remember(path);
                openLevels.current().flatMap(LevelDocument::project).ifPresent(this::warnIfDamaged);
            } else if (Files.notExists(path)) {
                settings.forget(path);
            }
        }
    }

    /** Opens what an earlier studio had open. What has been deleted since is passed over. */
    public void reopen(OpenWork work) {
        List<Project> projects = new ArrayList<>();
        for (Path folder : work.projects()) {
            if (Files.isDirectory(folder)) {
                load(folder).ifPresent(projects::add);
            }
        }
        for (Path file : work.tabs()) {
            if (Files.exists(file)) {
                show(file, file.equals(work.previewed()) ? openLevels::addPreviewed : openLevels::add);
            }
        }
        Optional.ofNullable(work.current())
                .flatMap(openLevels::find)
                .or(() -> openLevels.documents().stream().findFirst())
                .ifPresent(openLevels::select);
        if (!projects.isEmpty()) {
            Project browsed = projects.get(projects.size() - 1);
            if (openLevels.current().isEmpty()) {
                showFirstReadable(browsed);
            }
            warnIfDamaged(browsed);
        }
    }

    @Override
    public void preview(Path file) {
        if (!openLevels.current().flatMap(LevelDocument::file).equals(Optional.of(file))) {
            notices.clear();
            show(file, openLevels::preview);
        }
    }

    @Override
    public void open(Path file) {
        show(file, openLevels::show);
    }

    private void openProject(Path folder) {
        load(folder).ifPresent(project -> {
            settings.remember(folder);
            List<LevelDocument> open = openLevels.documentsOf(project);
            if (!open.isEmpty()) {
                openLevels.select(open.get(0));
            } else {
                showFirstReadable(project);
            }
            warnIfDamaged(project);
        });
    }

    private Optional<Project> load(Path folder) {
        try {
            Project project = openLevels.openProject(folder);
            locations.workIn(folder);
            return Optional.of(project);
        } catch (IOException e) {
            notices.fail("The project was not opened", String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private void showFirstReadable(Project project) {
        for (Path file : project.levels()) {
            if (show(file, openLevels::preview)) {
                return;
            }
        }
    }

    private void warnIfDamaged(Project project) {
        project.damageProperty()
                .get()
                .ifPresent(reason -> notices.warn(
                        "The project file cannot be read",
                        ReadFailure.withoutFolder(project.folder().resolve(Project.FILE_NAME), reason)));
    }

    private boolean show(Path file, Consumer<LevelDocument> how) {
        LevelDocument open = openLevels.find(file).orElse(null);
        if (open != null) {
            how.accept(open);
            return true;
        }
        try {
            how.accept(new LevelDocument(LevelFile.read(file), file));
            locations.workIn(file.getParent());

            return true;
        } catch (IOException e) {
            notices.fail("Could not open " + file.getFileName(), ReadFailure.reason(file, e));
            return false;
        }
    }
}
