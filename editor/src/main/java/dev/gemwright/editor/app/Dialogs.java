package dev.gemwright.editor.app;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.cli.Gemwright;
import java.nio.file.Path;
import javafx.scene.control.Alert;
import javafx.scene.control.Alert.AlertType;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.stage.Stage;

/** The decisions that the window asks for. */
final class Dialogs {
    /** What to do with unsaved changes. */
    enum Unsaved {
        SAVE,
        DISCARD,
        CANCEL
    }

    private final Stage owner;

    Dialogs(Stage owner) {
        this.owner = owner;
    }

    Unsaved askUnsaved(String title) {
        ButtonType save = new ButtonType("Save", ButtonData.YES);
        ButtonType discard = new ButtonType("Don't Save", ButtonData.NO);
        ButtonType answer = ask(
                "Save the changes to “" + title + "”?",
                "They are lost if you don't.",
                save,
                discard,
                ButtonType.CANCEL);
        if (answer.equals(save)) {
            return Unsaved.SAVE;
        }
        return answer.equals(discard) ? Unsaved.DISCARD : Unsaved.CANCEL;
    }

    boolean askReplace(Path file) {
        ButtonType replace = new ButtonType("Replace", ButtonData.OTHER);
        return ask("Replace " + file.getFileName() + "?", file + " exists already.", replace, ButtonType.CANCEL)
                .equals(replace);
    }

    void about(Art art) {
        Alert alert = alert(
                "Gemwright " + Gemwright.version(),
                "A level editor and playtest studio for match-3 games.\nFree software under the MIT licence.",
                ButtonType.CLOSE);
        alert.setGraphic(new PieceIcon(art.appIcon(), 56));
        alert.show();
    }

    private ButtonType ask(String question, String detail, ButtonType... answers) {
        return alert(question, detail, answers).showAndWait().orElse(ButtonType.CANCEL);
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
