package dev.gemwright.editor.app.window;

import dev.gemwright.editor.app.files.Templates;
import dev.gemwright.editor.art.Art;
import dev.gemwright.engine.level.Level;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.stage.Stage;

/** Asks what a new level starts from. Enter alone gives an empty board. */
public final class TemplateDialog {
    private static final int COLUMNS = 4;

    private TemplateDialog() {}

    public static Optional<Level> ask(Stage owner, Art art) {
        Dialog<Level> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle("New Level");
        GridPane cards = new GridPane(10, 10);
        cards.getStyleClass().add("template-cards");
        Level blank = Templates.blank();
        Level labelled = blank.toBuilder()
                .name("Empty board")
                .notes("Nothing placed, and no goal yet.")
                .build();
        cards.add(LevelCard.sample("new-", labelled, art, () -> dialog.setResult(blank)), 0, 0);
        for (Level template : Templates.templates()) {
            int place = cards.getChildren().size();
            cards.add(
                    LevelCard.template("new-", template, art, () -> dialog.setResult(template)),
                    place % COLUMNS,
                    place / COLUMNS);
        }
        cards.setOnKeyPressed(event -> {
            // On macOS a focused button answers to Space only.
            if (event.getCode() == KeyCode.ENTER && event.getTarget() instanceof LevelCard card && dialog.isShowing()) {
                card.fire();
            }
        });
        dialog.getDialogPane().setContent(cards);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CANCEL);
        dialog.setResultConverter(button -> null);
        dialog.setOnShown(event -> Platform.runLater(cards.getChildren().get(0)::requestFocus));
        return dialog.showAndWait();
    }
}
