package dev.gemwright.editor.app.shell;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.cli.Gemwright;
import dev.gemwright.editor.document.OnDisk;
import dev.gemwright.editor.document.project.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.Alert.AlertType;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.stage.Stage;
import javafx.stage.Window;

/** The decisions that the window asks for. */
public record Dialogs(Stage owner) {
    /** What to do with unsaved changes. */
    public enum Unsaved {
        SAVE,
        DISCARD,
        CANCEL
    }

    /** What to do when a save would take something from the file. */
    public enum Overwrite {
        OVERWRITE,
        SAVE_AS,
        CANCEL
    }

    /** A dialog with this content, to be shown by the caller. */
    public static Dialog<ButtonType> create(
            Window owner, String heading, double width, Node content, ButtonType... buttons) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle("Gemwright");
        dialog.setHeaderText(heading);
        DialogPane pane = dialog.getDialogPane();
        pane.setPrefWidth(width);
        pane.setContent(content);
        pane.getButtonTypes().addAll(buttons);
        return dialog;
    }

    public Unsaved askUnsaved(String title) {
        ButtonType save = new ButtonType("Save", ButtonData.OK_DONE);
        ButtonType discard = new ButtonType("Don't Save", ButtonData.LEFT);
        String question = "Save the changes to “" + title + "”?";
        ButtonType answer = ask(question, "They are lost if you don't.", save, discard, ButtonType.CANCEL);
        return Map.of(save, Unsaved.SAVE, discard, Unsaved.DISCARD).getOrDefault(answer, Unsaved.CANCEL);
    }

    public boolean askReplace(Path file) {
        ButtonType replace = new ButtonType("Replace", ButtonData.OTHER);
        return ask("Replace " + file.getFileName() + "?", file + " exists already.", replace, ButtonType.CANCEL)
                .equals(replace);
    }

    public Overwrite askOverwrite(Path file, OnDisk found) {
        String detail = found instanceof OnDisk.Unreadable unreadable
                ? "It no longer holds a level that can be read, and what is in it now would be lost.\n\n"
                        + unreadable.reason()
                : "It changed after you opened or saved it, and those changes would be lost.";
        if (found instanceof OnDisk.Valid valid && valid.firstCommentLine() > 0) {
            detail += " So would its comments.";
        }
        return askOverwrite("Overwrite what another program wrote to " + file.getFileName() + "?", detail, "Overwrite");
    }

    public Overwrite askDropComments(Path file, int firstLine) {
        return askOverwrite(
                "Saving drops the comments in " + file.getFileName(),
                "The first is on line " + firstLine + ". Remarks in the level's notes are kept.",
                "Drop Comments");
    }

    public boolean askDropProjectComments() {
        ButtonType drop = new ButtonType("Drop Comments", ButtonData.OTHER);
        ButtonType keep = new ButtonType("Leave the File", ButtonData.CANCEL_CLOSE);
        String detail = Project.FILE_NAME + " holds the levels' order, your pieces and the skin. If you leave it as it"
                + " is, this change to them is not made.";
        return ask("Updating the project file drops its comments", detail, drop, keep)
                .equals(drop);
    }

    public boolean askRunAdapters(String project, List<String> names) {
        ButtonType run = new ButtonType("Run Them", ButtonData.OTHER);
        String detail = "They are scripts that read and write its game’s level files (" + String.join(".js, ", names)
                + ".js, in its adapters folder). They cannot reach your files or the network, but they decide what an export writes. Without them, edits"
                + " are not checked against the game’s format.";
        return ask(
                        "Run the adapters of “" + project + "”?",
                        detail,
                        run,
                        new ButtonType("Not Now", ButtonData.CANCEL_CLOSE))
                .equals(run);
    }

    public void about(Art art) {
        Alert alert = alert(
                "Gemwright " + Gemwright.version(),
                "A level editor and playtest studio for match-3 games.\nFree software under the MIT licence.",
                ButtonType.CLOSE);
        alert.setGraphic(new PieceIcon(art.appIcon(), 56));
        alert.show();
    }

    private Overwrite askOverwrite(String question, String detail, String agree) {
        ButtonType overwrite = new ButtonType(agree, ButtonData.LEFT);
        ButtonType saveAs = new ButtonType("Save As…", ButtonData.OTHER);
        ButtonType answer = ask(question, detail, overwrite, saveAs, ButtonType.CANCEL);
        return Map.of(overwrite, Overwrite.OVERWRITE, saveAs, Overwrite.SAVE_AS).getOrDefault(answer, Overwrite.CANCEL);
    }

    private ButtonType ask(String question, String detail, ButtonType... answers) {
        Alert alert = alert(question, detail, answers);
        boolean hasDefault =
                Stream.of(answers).anyMatch(answer -> answer.getButtonData().isDefaultButton());
        for (ButtonType answer : answers) {
            Node button = alert.getDialogPane().lookupButton(answer);
            ButtonBar.setButtonUniformSize(button, false);
            // A stray Space or Enter must destroy nothing.
            if (!hasDefault && answer.getButtonData().isCancelButton()) {
                alert.setOnShown(event -> Platform.runLater(button::requestFocus));
            }
        }
        return alert.showAndWait().orElse(ButtonType.CANCEL);
    }

    private Alert alert(String headline, String detail, ButtonType... answers) {
        Alert alert = new Alert(AlertType.NONE, detail, answers);
        alert.initOwner(owner);
        alert.setTitle("Gemwright");
        alert.setHeaderText(headline);
        alert.getDialogPane().setPrefWidth(460);
        return alert;
    }
}
