package dev.gemwright.editor.app.export;

import dev.gemwright.editor.app.files.FileLocations;
import dev.gemwright.editor.app.shell.Dialogs;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.export.ExportRefusal;
import dev.gemwright.editor.export.ExportSource;
import dev.gemwright.editor.export.Finding;
import dev.gemwright.editor.export.page.PlaytestRules;
import dev.gemwright.editor.export.page.WebPage;
import dev.gemwright.editor.ui.Background;
import dev.gemwright.editor.ui.Notices;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;

/** Shares the open level or its project as a web page, as they are now, saved or not. */
public final class ShareAction {
    private final OpenLevels openLevels;
    private final FileLocations locations;
    private final Dialogs dialogs;
    private final Notices notices;
    private final ExportNotices exportNotices;
    private final Consumer<Path> browse;
    private PlaytestRules rules = PlaytestRules.RELAXED;
    // The page must be finished even if the window closes.
    private final Executor worker = Background.serialUntilDone("share");

    /** {@code browse} has the system open a file. */
    public ShareAction(
            OpenLevels openLevels,
            FileLocations locations,
            Dialogs dialogs,
            Notices notices,
            ExportNotices exportNotices,
            Consumer<Path> browse) {
        this.openLevels = openLevels;
        this.locations = locations;
        this.dialogs = dialogs;
        this.notices = notices;
        this.exportNotices = exportNotices;
        this.browse = browse;
    }

    public void run() {
        openLevels.commitInput().ifPresent(this::share);
    }

    private void share(LevelDocument document) {
        Project project =
                document.project().filter(owner -> owner.levels().size() > 1).orElse(null);
        if (project == null && exportNotices.refuses(document)) {
            return;
        }
        ShareDialog.Choice choice = ShareDialog.ask(
                        dialogs.owner(),
                        document.title().getValue(),
                        project == null ? 0 : project.levels().size(),
                        rules)
                .orElse(null);
        if (choice == null) {
            return;
        }
        rules = choice.rules();
        if (project != null && choice.wholeProject()) {
            locations
                    .toPage(document, project.name())
                    .ifPresent(file -> start(ExportAction.levelsOf(openLevels, project), file));
        } else if (!exportNotices.refuses(document)) {
            locations
                    .toPage(document, FileLocations.stem(document))
                    .ifPresent(file -> start(List.of(ExportAction.source(document)), file));
        }
    }

    private void start(List<ExportSource> sources, Path file) {
        notices.done("Making " + file.getFileName() + "…", "");
        PlaytestRules chosen = rules;
        worker.execute(() -> Platform.runLater(write(sources, chosen, file)));
    }

    /** Runs in the background, and returns what shows the result. */
    private Runnable write(List<ExportSource> sources, PlaytestRules chosen, Path file) {
        try {
            WebPage page = WebPage.of(sources, chosen);
            page.write(file);
            return () -> done(page, file);
        } catch (ExportRefusal e) {
            return () -> exportNotices.refused(sources.size() > 1, e.errors());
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
