package dev.gemwright.editor.app.files;

import dev.gemwright.editor.app.shell.Dialogs;
import dev.gemwright.editor.document.disk.FileWorker;
import dev.gemwright.editor.document.disk.ReadFailure;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.document.project.ProjectHost;
import dev.gemwright.editor.ui.Notices;
import dev.gemwright.engine.journal.Change;

/** Gives projects the window's dialogs and notices. */
public record ProjectServices(Dialogs dialogs, Notices notices, FileWorker saver) implements ProjectHost {
    private static final String STILL_OPEN = "The order, pieces and skin stay as they were";

    @Override
    public boolean mayDropComments(Project project) {
        return dialogs.askDropProjectComments();
    }

    @Override
    public void changedOutside(Project project, Change change) {
        switch (change) {
            case EDITED -> notices.done("Reloaded the project file", "Another program changed it.");
            case DELETED ->
                notices.warn(
                        "The project file was deleted or moved",
                        STILL_OPEN + ", and your next change to them writes it again.");
            case DAMAGED ->
                notices.warn(
                        "The project file can no longer be read",
                        ReadFailure.withoutFolder(
                                        project.file(),
                                        project.damageProperty().get().orElseThrow())
                                + "\n" + STILL_OPEN + ".");
        }
    }

    @Override
    public void renamedInPart(String what, String why) {
        notices.warn(what, why);
    }
}
