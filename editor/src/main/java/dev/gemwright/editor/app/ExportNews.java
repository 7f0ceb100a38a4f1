package dev.gemwright.editor.app;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.Desk;
import dev.gemwright.editor.export.Export;
import dev.gemwright.editor.export.Finding;
import dev.gemwright.editor.ui.ProblemCount;
import dev.gemwright.engine.check.LevelChecks;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.stage.Stage;

/**
 * Tells the designer how an export went.
 *
 * @param open opens a level
 * @param showProblems shows the problems of the level that is open
 */
record ExportNews(
        Stage stage,
        Desk desk,
        Notices notices,
        Consumer<Path> showFolder,
        Consumer<Path> open,
        Runnable showProblems) {
    private static final String LEVEL_REFUSED = "The level was not exported";
    private static final String PROJECT_REFUSED = "The project was not exported";
    private static final String REFUSED_ON_SAVE = "Saved, but the project was not exported";

    /** Whether the open level has errors, which this then shows. */
    boolean refuses(LevelDocument document) {
        int errors = ProblemCount.of(LevelChecks.run(document.level())).errors();
        if (errors > 0) {
            showProblems.run();
            notices.failBriefly(
                    LEVEL_REFUSED,
                    "Fix " + (errors == 1 ? "the error" : "the " + errors + " errors")
                            + " under Problems first. The level can still be saved.");
        }
        return errors > 0;
    }

    void clear() {
        notices.clear();
    }

    /** Tells of a success, and of what else there is to say, if anything. */
    void done(String what, Path folder, Export.Result result, String more) {
        String headline = "Exported " + what;
        List<Finding> remarks = result.remarks();
        if (remarks.isEmpty() && more.isEmpty()) {
            notices.done(headline, "to " + folder);
        } else {
            notices.warn(
                    headline,
                    ("to " + folder + "\n" + ExportFindings.summary(remarks)).strip() + ("\n" + more).stripTrailing());
        }
        if (remarks.size() > 1) {
            offerList(headline, remarks);
        } else {
            notices.offer("Show Folder", () -> showFolder.accept(folder));
        }
    }

    void refused(boolean project, List<Finding> errors) {
        String headline = project ? PROJECT_REFUSED : LEVEL_REFUSED;
        notices.fail(headline, ExportFindings.summary(errors));
        offerList(headline, errors);
    }

    void cancelled() {
        notices.done("The export was cancelled", "Its folder is as it was.");
    }

    void choicesUnread(String why) {
        notices.warn("The project's export choices cannot be read", why);
    }

    // News that nobody asked for never hides a failure, such as that of the next save.
    void doneOnSave(Path folder, Export.Result result) {
        if (!notices.showsFailure() && !result.remarks().isEmpty()) {
            done("the project", folder, result, "");
        } else if (!notices.isVisible()) {
            notices.done("Saved, and exported the project", "to " + folder);
        }
    }

    void refusedOnSave(List<Finding> errors) {
        if (!notices.showsFailure()) {
            failedOnSave(ExportFindings.summary(errors));
            offerList(PROJECT_REFUSED, errors);
        }
    }

    void failedOnSave(String why) {
        notices.warn(REFUSED_ON_SAVE, why);
    }

    private void offerList(String heading, List<Finding> findings) {
        notices.offer(
                "Show All…",
                () -> ExportFindings.show(stage, heading, findings, this::isLevel, level -> {
                    open.accept(level);
                    if (desk.find(level).isPresent()) {
                        notices.fail(heading, "Fix this level, then go on to any others.");
                        offerList(heading, findings);
                        showProblems.run();
                    }
                }));
    }

    private boolean isLevel(Path file) {
        return desk.projects().stream().anyMatch(project -> project.levels().contains(file));
    }
}
