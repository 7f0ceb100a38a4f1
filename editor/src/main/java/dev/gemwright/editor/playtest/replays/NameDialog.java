package dev.gemwright.editor.playtest.replays;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.TextInputDialog;
import javafx.stage.Window;

/** Asks what to call a playthrough. */
final class NameDialog {
    private NameDialog() {}

    static void ask(Window owner, String verb, String suggestion, Consumer<String> then) {
        TextInputDialog dialog = new TextInputDialog(suggestion);
        dialog.initOwner(owner);
        dialog.setTitle(verb + " Replay");
        dialog.setHeaderText(null);
        dialog.setGraphic(null);
        dialog.getDialogPane().getContent().setStyle("-fx-padding: 14 14 0 14;");
        dialog.setContentText("Name");
        dialog.getEditor().setId("replay-name");
        dialog.getEditor().setPrefColumnCount(22);
        Button confirm = (Button) dialog.getDialogPane().lookupButton(ButtonType.OK);
        confirm.setText(verb);
        confirm.disableProperty().bind(dialog.getEditor().textProperty().map(String::isBlank));
        dialog.setOnHidden(event ->
                Optional.ofNullable(dialog.getResult()).map(String::strip).ifPresent(then));
        dialog.show();
    }
}
