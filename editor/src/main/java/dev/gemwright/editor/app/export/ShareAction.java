package dev.gemwright.editor.app.export;

import dev.gemwright.editor.app.shell.Dialogs;
import dev.gemwright.editor.app.shell.FilePicker;
import dev.gemwright.editor.app.shell.Notices;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.export.ExportRefusal;
import dev.gemwright.editor.export.ExportSource;
import dev.gemwright.editor.export.Finding;
import dev.gemwright.editor.export.page.WebPage;
import dev.gemwright.editor.ui.Background;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Shares the open level or its project as a web page, as they stand, saved or not. */
public final class ShareAction {
    private final OpenLevels openLevels;
    private final FilePicker picker;
    private final Dialogs dialogs;
    private final Notices notices;
    private final ExportNews news;
    private final Consumer<Path> browse;
    // The page must be finished even if the window closes.
    private final Executor worker = Background.serialUntilDone("share");
    private @Nullable Path lastFolder;

    /** {@code browse} has the system open a file. */
    public ShareAction(
            OpenLevels openLevels,
            FilePicker picker,
            Dialogs dialogs,
            Notices notices,
            ExportNews news,
            Consumer<Path> browse) {
        this.openLevels = openLevels;
        this.picker = picker;
        this.dialogs = dialogs;
        this.notices = notices;
        this.news = news;
        this.browse = browse;
    }

    public void run() {
        openLevels.settle().ifPresent(this::share);
    }

    private void share(LevelDocument document) {
        Project project =
                document.project().filter(owner -> owner.levels().size() > 1).orElse(null);
        Dialogs.Scope scope = project == null
                ? Dialogs.Scope.LEVEL
                : dialogs.askShare(document.title().getValue(), project.levels().size());
        if (project != null && scope == Dialogs.Scope.PROJECT) {
            ask(document, project.name()).ifPresent(file -> start(ExportAction.levelsOf(openLevels, project), file));
        } else if (scope == Dialogs.Scope.LEVEL && !news.refuses(document)) {
            String stem = document.file()
                    .map(LevelNames::stem)
                    .orElseGet(() -> LevelNames.stemFor(document.level().name()));
            ask(document, stem).ifPresent(file -> start(List.of(ExportAction.source(document)), file));
        }
    }

    private Optional<Path> ask(LevelDocument document, String stem) {
        Path folder = lastFolder != null
                ? lastFolder
                : document.file().map(Path::getParent).orElse(null);
        return picker.savePage(folder, stem + WebPage.EXTENSION).flatMap(typed -> {
            // The picker asked about replacing the name as typed, which is not this file if an extension is added.
            Path file = WebPage.isNamedAsOne(typed) ? typed : Path.of(typed + WebPage.EXTENSION);
            return Optional.of(file)
                    .filter(unused -> file.equals(typed) || !Files.exists(file) || dialogs.askReplace(file));
        });
    }

    private void start(List<ExportSource> sources, Path file) {
        lastFolder = file.getParent();
        notices.done("Making " + file.getFileName() + "…", "");
        worker.execute(() -> Platform.runLater(write(sources, file)));
    }

    /** Runs behind the window, and returns what is to be told. */
    private Runnable write(List<ExportSource> sources, Path file) {
        try {
            WebPage page = WebPage.of(sources);
            page.write(file);
            return () -> done(page, file);
        } catch (ExportRefusal e) {
            return () -> news.refused(sources.size() > 1, e.errors());
        } catch (IOException e) {
            return () -> notices.fail("The page was not written", String.valueOf(e.getMessage()));
        }
    }

    private void done(WebPage page, Path file) {
        String headline = file.getFileName() + " is ready to send";
        String place = "in " + file.toAbsolutePath().getParent();
        List<Finding> missing = page.warnings().stream()
                .filter(warning -> Set.of(WebPage.ART, ExportSource.LEFT_OUT)
                        .contains(warning.problem().code()))
                .toList();
        List<Finding> warnings = Stream.concat(missing.stream(), page.warnings().stream())
                .distinct()
                .toList();
        String detail = (place + "\n\n" + ExportFindings.warnings(warnings)).strip();
        if (missing.isEmpty()) {
            notices.done(headline, detail);
        } else {
            notices.warn(headline, detail);
        }
        notices.offer("Open in Browser", () -> browse.accept(file));
    }
}
