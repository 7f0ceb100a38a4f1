package dev.gemwright.editor.app.export;

import dev.gemwright.editor.check.LevelProblems;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.export.Export;
import dev.gemwright.editor.export.Finding;
import dev.gemwright.editor.ui.Notices;
import dev.gemwright.editor.ui.ProblemCount;
import dev.gemwright.engine.check.LevelChecks;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.level.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.stage.Stage;

/**
 * Tells the designer how an export went.
 *
 * @param open opens a level
 * @param showProblems shows the problems of the level that is open
 */
public record ExportNotices(
        Stage stage,
        OpenLevels openLevels,
        Notices notices,
        Consumer<Path> showFolder,
        Consumer<Path> open,
        Runnable showProblems) {
    private static final String LEVEL_REFUSED = "The level was not exported";
    private static final String PROJECT_REFUSED = "The project was not exported";
    private static final String REFUSED_ON_SAVE = "Saved, but the project was not exported";

    /** Whether the open level has errors, which this then shows. */
    boolean refuses(LevelDocument document) {
        Level level = document.level();
        List<Problem> problems = LevelProblems.withClash(
                LevelChecks.run(level),
                level,
                document.file().orElse(null),
                document.projectIds().getValue());
        int errors = ProblemCount.of(problems).errors();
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
        List<Finding> warnings = Stream.concat(remarks.stream(), result.warnings().stream())
                .distinct()
                .toList();
        String detail = Stream.of("to " + folder, replaced(result), ExportFindings.warnings(warnings), more)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
        // The levels' own warnings may fade, since the Problems panel still lists them.
        if (remarks.isEmpty() && more.isEmpty()) {
            notices.done(headline, detail);
        } else {
            notices.warn(headline, detail);
        }
        if (warnings.size() > 1) {
            offerList(headline, warnings, false);
        }
        notices.offer("Show Folder", () -> showFolder.accept(folder));
    }

    private static String replaced(Export.Result result) {
        return result.replaced().stream()
                .map(old -> "It replaced the earlier “" + (old.name().isEmpty() ? old.id() : old.name())
                        + "”, which had the same id.")
                .collect(Collectors.joining("\n"));
    }

    void refused(boolean project, List<Finding> errors) {
        String headline = project ? PROJECT_REFUSED : LEVEL_REFUSED;
        notices.fail(headline, ExportFindings.summary(errors));
        offerList(headline, errors, true);
    }

    void cancelled() {
        notices.done("The export was cancelled", "Its folder is as it was.");
    }

    void choicesUnread(String why) {
        notices.warn("The project's export choices cannot be read", why);
    }

    // The notice of an automatic export never replaces a failure, such as that of the next save.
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
            offerList(PROJECT_REFUSED, errors, true);
        }
    }

    void failedOnSave(String why) {
        notices.warn(REFUSED_ON_SAVE, why);
    }

    private void offerList(String heading, List<Finding> findings, boolean refused) {
        notices.offer(
                "Show All…",
                () -> ExportFindings.show(stage, heading, findings, this::isLevel, level -> {
                    open.accept(level);
                    if (openLevels.find(level).isPresent()) {
                        if (refused) {
                            notices.fail(heading, "Fix this level, then go on to any others.");
                        } else {
                            notices.warn(heading, "Look at this level's warnings, then go on to any others.");
                        }
                        offerList(heading, findings, refused);
                        showProblems.run();
                    }
                }));
    }

    private boolean isLevel(Path file) {
        return openLevels.projects().stream()
                .anyMatch(project -> project.levels().contains(file));
    }
}
