package dev.gemwright.editor.app.imports;

import dev.gemwright.editor.app.export.ExportFindings;
import dev.gemwright.editor.app.files.OpenActions;
import dev.gemwright.editor.app.shell.FilePicker;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.OnDisk;
import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.export.Finding;
import dev.gemwright.editor.gamefiles.Adapter;
import dev.gemwright.editor.gamefiles.AdapterSource;
import dev.gemwright.editor.gamefiles.GameFiles;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.gamefiles.Import;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.ui.Notices;
import dev.gemwright.editor.ui.ProgressCard;
import dev.gemwright.editor.util.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.scene.Node;
import javafx.stage.Stage;

/** Imports a folder of a game's level files, opens the project, and reports what was not imported or is not played. */
public final class ImportAction {
    private final Stage stage;
    private final FilePicker picker;
    private final OpenLevels openLevels;
    private final OpenActions opener;
    private final AdapterConsent consent;
    private final Notices notices;
    private final Art art = new Art();
    private final LatestWork work = new LatestWork("import");
    private final ProgressCard progress = new ProgressCard("import", "Importing…", this::cancel);

    public ImportAction(
            Stage stage,
            FilePicker picker,
            OpenLevels openLevels,
            OpenActions opener,
            AdapterConsent consent,
            Notices notices) {
        this.stage = stage;
        this.picker = picker;
        this.openLevels = openLevels;
        this.opener = opener;
        this.consent = consent;
        this.notices = notices;
    }

    /** Shows while a slow import runs. */
    public Node progress() {
        return progress;
    }

    public void run() {
        openLevels.commitInput();
        picker.folder("Choose the Folder of Your Game’s Levels", Path.of(System.getProperty("user.home")))
                .ifPresent(picked -> {
                    Path folder = picked.toAbsolutePath().normalize();
                    Path beside = folder.resolveSibling(PortableNames.of(folder) + "-gemwright");
                    List<GameFormat> offered = new ArrayList<>();
                    openLevels
                            .project()
                            .flatMap(GameFormat::of)
                            .filter(own -> !own.needsConsent())
                            .ifPresent(offered::add);
                    AdapterSource.BUILT_IN.stream()
                            .filter(name ->
                                    offered.stream().noneMatch(own -> own.name().equals(name)))
                            .forEach(name ->
                                    offered.add(GameFormat.builtIn(beside, name).with(AdapterSource.builtIn(name))));
                    start(unused -> FolderFindings.of(folder, offered), found -> {
                        GameFormat home = found.recognised().orElse(GameFormat.builtIn(beside, ""));
                        new ImportDialog(stage, picker, found, home, art, this::refusal)
                                .show(choice -> run(found, choice));
                    });
                });
    }

    /** Slow work that reports a share from 0 to 1. */
    private interface Job<T> {
        T run(DoubleConsumer share) throws IOException, InterruptedException;
    }

    private <T> void start(Job<T> job, Consumer<T> then) {
        notices.clear();
        progress.start();
        work.<Runnable>stream(
                publish -> {
                    try {
                        T result = job.run(share -> publish.accept(() -> progress.show(share)));
                        publish.accept(() -> then.accept(result));
                    } catch (IOException e) {
                        publish.accept(
                                () -> notices.fail("The levels were not imported", String.valueOf(e.getMessage())));
                    } catch (InterruptedException e) {
                        Thread.currentThread().interrupt();
                    } finally {
                        publish.accept(progress::stop);
                    }
                },
                Runnable::run);
    }

    private void cancel() {
        work.cancel();
        progress.stop();
        notices.done("The import was cancelled", "Any levels that it had made stay. Import again for the rest.");
    }

    private String refusal(Path folder) {
        boolean unsaved = openLevels.projects().stream()
                .filter(project -> project.folder().equals(folder))
                .flatMap(project -> openLevels.documentsOf(project).stream())
                .anyMatch(document -> document.dirtyProperty().get());
        return unsaved
                ? "This project has unsaved edits. Save them first, so that the import leaves those levels alone."
                : "";
    }

    private void run(FolderFindings found, ImportDialog.Choice choice) {
        Path folder = choice.project();
        boolean hadAdapters = !AdapterSource.namesIn(folder).isEmpty();
        start(
                share -> {
                    GameFormat chosen = choice.format();
                    AdapterSource source = chosen.adapter().source();
                    Adapter adapter = (Files.isDirectory(folder)
                                    ? GameFormat.of(Project.open(folder), "")
                                    : GameFormat.builtIn(folder, ""))
                            .with(source)
                            .adapter();
                    List<GameFiles.Source> files = adapter.filesAmong(found.files());
                    return Import.run(adapter, files, folder, done -> share.accept((double) done / files.size()));
                },
                entries -> {
                    if (!hadAdapters && !AdapterSource.namesIn(folder).isEmpty()) {
                        consent.allow(folder);
                    }
                    reloadLevelsIn(folder);
                    if (entries.stream().anyMatch(entry -> entry.out() != null)) {
                        opener.openAll(List.of(folder));
                    }
                    report(entries);
                });
    }

    /** Left to the watch on open files, its notice would take the place of the report. */
    private void reloadLevelsIn(Path folder) {
        for (LevelDocument document : List.copyOf(openLevels.documents())) {
            if (document.file().map(Path::getParent).equals(Optional.of(folder))
                    && !document.dirtyProperty().get()) {
                document.checkFile();
                if (document.outside().orElse(null) instanceof OnDisk.Valid) {
                    openLevels.reload(document, "Import");
                }
            }
        }
    }

    private void report(List<Import.Entry> entries) {
        List<Finding> findings = new ArrayList<>();
        for (Import.Entry entry : entries) {
            Path file = Objects.requireNonNullElse(entry.out(), entry.file());
            if (entry.error() != null) {
                findings.add(Finding.error(file, "unreadable", Wording.stopped("Not imported: " + entry.error())));
            }
        }
        int failed = findings.size();
        entries.forEach(entry ->
                entry.unsupported().forEach(what -> findings.add(Finding.warning(entry.out(), "unsupported", what))));
        long partly =
                entries.stream().filter(entry -> !entry.unsupported().isEmpty()).count();
        String headline = "Imported " + Wording.counted(entries.size() - failed, "level");
        if (findings.isEmpty()) {
            notices.done(headline, "Gemwright plays everything in them.");
            return;
        }
        notices.warn(
                headline,
                (failed == 0 ? "" : Wording.number(failed) + (failed == 1 ? " was" : " were") + " not imported. ")
                        + (partly == 0
                                ? ""
                                : Wording.number(partly) + (partly == 1 ? " has" : " have")
                                        + " something that is kept but not played."));
        notices.offer(
                "Show Report…",
                () -> ExportFindings.show(
                        stage,
                        headline,
                        findings,
                        file -> LevelNames.isLevelFile(PortableNames.of(file)),
                        opener::open));
    }
}
