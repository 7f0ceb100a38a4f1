package dev.gemwright.editor.app.files;

import dev.gemwright.editor.app.recovery.AbandonedWork;
import dev.gemwright.editor.app.recovery.Recovery;
import dev.gemwright.editor.app.recovery.RecoveryFolder;
import dev.gemwright.editor.app.recovery.UnsavedLevel;
import dev.gemwright.editor.app.shell.HostEnvironment;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.ui.Background;
import dev.gemwright.editor.ui.Notices;
import dev.gemwright.editor.util.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Keeps recovery copies while the window is open, and offers those that an earlier studio left. */
public final class RecoveryActions {

    private final Stage stage;
    private final RecoveryFolder folder;
    private final Notices notices;
    private final Recovery recovery;

    public RecoveryActions(Stage stage, OpenLevels openLevels, HostEnvironment environment, Notices notices) {
        this.stage = stage;
        folder = environment.recovery();
        this.notices = notices;
        recovery = new Recovery(openLevels, folder, trouble -> {
            environment.log().error(Thread.currentThread(), trouble);
            Platform.runLater(() -> notices.warn(
                    "Unsaved work is not protected from a crash",
                    "Recovery copies cannot be written to " + folder.path()
                            + ". It may be full or read-only. Save often."));
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> recovery.close());
    }

    /** As {@link Recovery#flush}. */
    public boolean flush() {
        return recovery.flush();
    }

    /** Searches in the background, and asks only if there is something to ask about. */
    public void offer() {
        Background.run(folder::search, this::offer);
    }

    private void offer(RecoveryFolder.Found found) {
        if (!found.damage().isEmpty()) {
            notices.warn(
                    "Some unsaved work cannot be read",
                    Wording.firstFew(found.damage(), "\n") + "\nIt is kept in " + folder.path() + ".");
        }
        if (!stage.isShowing()) {
            found.abandoned().forEach(AbandonedWork::release);
        } else if (!found.abandoned().isEmpty()) {
            RecoveryDialog.show(stage, new Art(), found.abandoned(), (choice, ticked) -> {
                found.abandoned().stream()
                        .filter(work -> !ticked.contains(work))
                        .forEach(AbandonedWork::release);
                switch (choice) {
                    case RESTORE -> restore(ticked);
                    case DISCARD -> ticked.forEach(this::discard);
                    case LATER -> ticked.forEach(AbandonedWork::release);
                }
            });
        }
    }

    private void restore(List<AbandonedWork> chosen) {
        List<String> remarks = new ArrayList<>();
        // The oldest first, so that the level last worked on is the one that shows.
        for (int i = chosen.size() - 1; i >= 0; i--) {
            UnsavedLevel unsaved = chosen.get(i).unsaved();
            LevelDocument document = recovery.restore(chosen.get(i));
            if (unsaved.file() != null && document.file().isEmpty()) {
                remarks.add("“" + unsaved.title()
                        + "” is open with other unsaved changes, so these have a tab of their own, with no file.");
            } else if (!document.dirtyProperty().get()) {
                remarks.add("The file of “" + unsaved.title() + "” has these changes already.");
            }
        }
        if (!remarks.isEmpty()) {
            notices.warn("Restored", Wording.firstFew(remarks, "\n"));
        }
    }

    private void discard(AbandonedWork work) {
        try {
            work.discard();
        } catch (IOException e) {
            work.release();
            notices.fail("The copy was not discarded", folder.path() + " may be read-only.");
        }
    }
}
