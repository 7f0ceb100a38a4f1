package dev.gemwright.editor.app.export;

import dev.gemwright.editor.app.settings.LastExport;
import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.app.shell.FilePicker;
import dev.gemwright.editor.check.LevelProblems;
import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.project.LevelListing;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.export.Export;
import dev.gemwright.editor.export.ExportSettings;
import dev.gemwright.editor.export.ExportSource;
import dev.gemwright.editor.export.Finding;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.util.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.stage.Stage;

/** Exports the open level or its project as they are now, saved or not, and a project again after each save. */
public final class ExportAction {
    private final Stage stage;
    private final FilePicker picker;
    private final OpenLevels openLevels;
    private final SettingsStore settings;
    private final ExportNotices exportNotices;
    private final Predicate<Project> mayRunAdapters;
    private final ExportJobs jobs;

    public ExportAction(
            Stage stage,
            FilePicker picker,
            OpenLevels openLevels,
            SettingsStore settings,
            ExportNotices exportNotices,
            Predicate<Project> mayRunAdapters) {
        this.mayRunAdapters = mayRunAdapters;
        this.stage = stage;
        this.picker = picker;
        this.openLevels = openLevels;
        this.settings = settings;
        this.exportNotices = exportNotices;
        jobs = new ExportJobs(exportNotices::cancelled);
    }

    /** Shows while a slow export runs. */
    public Node progress() {
        return jobs.node();
    }

    public void run() {
        openLevels
                .commitInput()
                // A project's dialog opens all the same, since it also turns the export on every save on and off.
                .filter(document -> document.project().isPresent() || !exportNotices.refuses(document))
                .ifPresent(document -> new ExportDialog(stage, picker, subject(document), last(document))
                        .show(choice -> export(document, choice)));
    }

    /** Exports the project of a level that was just saved, if the project asks for that. */
    public void saved(LevelDocument document) {
        Project project = document.project().orElse(null);
        if (project == null) {
            return;
        }
        try {
            if (ExportSettings.of(project).filter(ExportSettings::onSave).isEmpty()) {
                return;
            }
            project.refresh();
            ExportSettings.of(project).filter(ExportSettings::onSave).ifPresent(stored -> {
                List<ExportSource> sources =
                        project.levels().stream().map(ExportSource::stored).toList();
                jobs.restart(new ExportJobs.Job(
                        new Export.Request(sources, stored.folder(), stored.options(), false)
                                .in(GameFormat.of(project)),
                        // Nobody chose to export a level that has no name yet, and "untitled" must not stay its id.
                        level -> !LevelNames.isUntitled(level),
                        result -> {
                            takeIds(result, document);
                            exportNotices.doneOnSave(stored.folder(), result);
                        },
                        refusal -> exportNotices.refusedOnSave(refusal.errors())));
            });
        } catch (IOException e) {
            exportNotices.failedOnSave(String.valueOf(e.getMessage()));
        }
    }

    private ExportDialog.Subject subject(LevelDocument document) {
        Optional<Project> project = document.project();
        List<Path> levels = project.map(Project::levels).orElse(List.of());
        return new ExportDialog.Subject(
                document.title().getValue(),
                document.id(),
                LevelId.of(document.level(), document.file().orElse(null)).followsName(),
                CampaignInfo.of(document.level()).isDraft(),
                home(document).orElse(null),
                document.file().isEmpty() || document.dirtyProperty().get(),
                levels.size(),
                (int) project.map(openLevels::documentsOf).orElse(List.of()).stream()
                        .filter(open -> open.dirtyProperty().get()
                                && fileOf(open).filter(levels::contains).isPresent())
                        .count());
    }

    private ExportDialog.Choice last(LevelDocument document) {
        LastExport last = settings.get().export();
        Path beside = home(document).map(folder -> folder.resolve("export")).orElse(Path.of(""));
        Project project = document.project().orElse(null);
        if (project == null) {
            Path folder = Objects.requireNonNullElse(last.folder(), beside);
            return new ExportDialog.Choice(false, new ExportSettings(folder, last.options(), false), Optional.empty());
        }
        ExportSettings stored = new ExportSettings(beside, Set.of(), false);
        try {
            project.refresh();
            stored = ExportSettings.of(project).orElse(stored);
        } catch (IOException e) {
            exportNotices.choicesUnread(String.valueOf(e.getMessage()));
        }
        return new ExportDialog.Choice(
                last.wholeProject(), stored, project.gameFormatProperty().get());
    }

    private void export(LevelDocument document, ExportDialog.Choice choice) {
        String unremembered = remember(document, choice);
        boolean whole = choice.wholeProject();
        Optional<GameFormat> format = formatOf(document, choice);
        if (!whole && format.isEmpty() && exportNotices.refuses(document)) {
            return;
        }
        List<ExportSource> sources = document.project()
                .filter(unused -> whole)
                .map(project -> levelsOf(openLevels, project))
                .orElseGet(() -> List.of(source(document)));
        Path folder = choice.settings().folder();
        String title = "“" + document.title().getValue() + "”";
        exportNotices.clear();
        jobs.start(new ExportJobs.Job(
                new Export.Request(sources, folder, choice.settings().options(), !whole).in(format),
                level -> true,
                result -> {
                    takeIds(result, document);
                    exportNotices.done(
                            whole ? Wording.counted(result.levels().size(), "level") : title,
                            folder,
                            result.with(whole ? misnamed(document) : List.of()),
                            unremembered);
                },
                refusal -> exportNotices.refused(whole, refusal.errors())));
    }

    private Optional<GameFormat> formatOf(LevelDocument document, ExportDialog.Choice choice) {
        return document.project()
                .flatMap(project -> choice.format().map(name -> {
                    GameFormat format = GameFormat.of(project, name);
                    return format.needsConsent() && mayRunAdapters.test(project)
                            ? GameFormat.of(project, name)
                            : format;
                }));
    }

    /** Gives the open levels the ids that an export has fixed. One with no file can only be the level that was exported. */
    private void takeIds(Export.Result result, LevelDocument exported) {
        for (ExportSource.Checked level : result.newLevels()) {
            Path file = level.file();
            Optional<LevelDocument> open = file == null ? Optional.of(exported) : openLevels.find(file);
            open.ifPresent(document -> {
                document.checkFile();
                // If its file could not be written, this is an unsaved change.
                document.fixId(level.id());
            });
        }
    }

    private static List<Finding> misnamed(LevelDocument document) {
        return document.project().stream()
                .flatMap(project -> LevelListing.misnamed(project.folder(), project.levels()).stream())
                .map(file -> new Finding(file, LevelProblems.misnamed(file)))
                .toList();
    }

    /** A project's levels, the open ones as they are now. */
    static List<ExportSource> levelsOf(OpenLevels openLevels, Project project) {
        Map<Path, ExportSource> edited = new HashMap<>();
        for (LevelDocument document : openLevels.documentsOf(project)) {
            if (document.dirtyProperty().get()) {
                fileOf(document).ifPresent(file -> edited.put(file, source(document)));
            }
        }
        return project.levels().stream()
                .map(file -> edited.getOrDefault(file, ExportSource.stored(file)))
                .toList();
    }

    /** Returns why the choices could not be kept, or nothing. */
    private String remember(LevelDocument document, ExportDialog.Choice choice) {
        ExportSettings chosen = choice.settings();
        Project project = document.project().orElse(null);
        settings.change(now -> now.withExport(
                project == null
                        ? new LastExport(
                                chosen.folder(), chosen.options(), now.export().wholeProject())
                        : new LastExport(now.export().folder(), now.export().options(), choice.wholeProject())));
        try {
            if (project != null) {
                chosen.saveIn(project);
                project.setGameFormat(choice.format().orElse(null));
            }
            return "";
        } catch (IOException e) {
            return "Your choices are not remembered. " + e.getMessage();
        }
    }

    static ExportSource source(LevelDocument document) {
        return ExportSource.open(document.level(), document.file().orElse(null));
    }

    private static Optional<Path> fileOf(LevelDocument document) {
        return document.file().map(file -> file.toAbsolutePath().normalize());
    }

    private static Optional<Path> home(LevelDocument document) {
        return fileOf(document).map(Path::getParent);
    }
}
