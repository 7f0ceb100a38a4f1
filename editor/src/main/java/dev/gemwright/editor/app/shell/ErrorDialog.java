package dev.gemwright.editor.app.shell;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.app.log.UnexpectedErrors.Report;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Notices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Stage;

/** Shows an unexpected error in a non-modal dialog, one at a time, and a repeated one as a notice. */
public final class ErrorDialog {
    private final Stage owner;
    private final HostEnvironment environment;
    private final Notices notices;
    private boolean showing;

    public ErrorDialog(Stage owner, HostEnvironment environment, Notices notices) {
        this.owner = owner;
        this.environment = environment;
        this.notices = notices;
    }

    /** For any thread. */
    public void report(Report report) {
        Platform.runLater(() -> {
            if (showing || !owner.isShowing()) {
                return;
            }
            if (report.repeated()) {
                notices.fail(
                        "The same error happened again", report.summary() + "\nSave your work and restart Gemwright.");
            } else {
                show(report);
            }
        });
    }

    public void openLogFolder() {
        Path folder = environment.log().folder();
        try {
            Files.createDirectories(folder);
            environment.browse().accept(folder);
            // The system may have no file manager, and does not say so.
            notices.done("The log's folder", folder.toString());
        } catch (IOException e) {
            notices.fail("There is no log folder", folder + " cannot be made.");
        }
    }

    private void show(Report report) {
        // Set first, so that an error in making the dialog cannot ask for another.
        showing = true;
        String copies = report.workIsSafe()
                ? ", and unsaved changes have a recovery copy."
                : ", but no recovery copy could be written, so save them now.";
        Label advice =
                text("error-advice", "The last action may not have finished. Your levels are still open" + copies);
        Label summary = text("error-summary", report.summary());
        String details = report.log()
                .map(file -> "The details for a bug report are in " + file)
                .orElse("The log cannot be written to " + environment.log().folder());
        Label log = text("error-log", details);
        summary.getStyleClass().add(Styles.DANGER);
        log.getStyleClass().add(Styles.TEXT_MUTED);

        ButtonType open = new ButtonType("Open Log Folder", ButtonData.LEFT);
        ButtonType proceed = new ButtonType("Continue", ButtonData.CANCEL_CLOSE);
        Dialog<ButtonType> dialog = Dialogs.create(
                owner, "Something went wrong in Gemwright", 520, new VBox(12, advice, summary, log), open, proceed);
        dialog.initModality(Modality.NONE);

        DialogPane pane = dialog.getDialogPane();

        ButtonBar.setButtonUniformSize(pane.lookupButton(open), false);
        pane.lookupButton(open).addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            openLogFolder();
        });
        dialog.setOnShown(event -> Platform.runLater(pane.lookupButton(proceed)::requestFocus));
        dialog.setOnHidden(event -> showing = false);
        dialog.show();
    }

    private static Label text(String id, String words) {
        return Nodes.named(id, Nodes.wrapped(new Label(words)));
    }
}
