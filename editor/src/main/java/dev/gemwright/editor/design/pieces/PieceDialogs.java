package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.ui.Theme;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.stage.Window;

/** What the dialogs about pieces share. */
final class PieceDialogs {
    private PieceDialogs() {}

    static Dialog<ButtonType> dialog(Window owner, String title, Node content, ButtonType... buttons) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(title);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().addAll(buttons);
        Panels.style(dialog.getDialogPane());
        dialog.getDialogPane().getStylesheets().add(Theme.sheet(PieceDialogs.class, "pieces.css"));
        return dialog;
    }

    static boolean ask(Window owner, String question, String detail, String yes, String no) {
        ButtonType agree = new ButtonType(yes, ButtonData.OK_DONE);
        Label words = Panels.label(detail, "decision");
        words.setId("piece-question");
        words.setMinHeight(Region.USE_PREF_SIZE);
        Dialog<ButtonType> dialog =
                dialog(owner, "Gemwright", words, agree, new ButtonType(no, ButtonData.CANCEL_CLOSE));
        dialog.setHeaderText(question);
        return dialog.showAndWait().filter(agree::equals).isPresent();
    }

    /** A label for a refusal, which takes no room while it is empty. */
    static Label reason(String id) {
        Label label = Panels.label("", "reason");
        label.setId(id);
        label.setMinHeight(Region.USE_PREF_SIZE);
        label.managedProperty().bind(label.textProperty().isNotEmpty());
        return label;
    }
}
