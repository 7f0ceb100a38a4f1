package dev.gemwright.editor.playtest;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.engine.model.Limits;
import java.util.Objects;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The seed of the game, which can be typed over, with the ways to deal again. */
final class SeedField extends VBox {
    private final PlayModel model;
    private final Runnable focusBoard;
    private final TextField field = Nodes.named("play-seed", new TextField());
    private final Label problem = new Label("A seed is a whole number from 0 to " + Limits.MAX_SEED + ".");
    private @Nullable PlayedGame shown;

    SeedField(PlayModel model, TimeCommands commands, Runnable focusBoard) {
        super(4);
        this.model = model;
        this.focusBoard = focusBoard;
        Tooltips.add(field, "Type a seed and press Enter to deal its board");
        field.setPrefWidth(0);
        field.setOnAction(event -> deal());
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                focusBoard.run();
                event.consume();
            }
        });
        field.textProperty().addListener((property, before, now) -> refuse(false));
        // Left without Enter, it must not name a seed that is not being played.
        field.focusedProperty().addListener((property, before, focused) -> {
            if (!focused) {
                revert();
            }
        });
        HBox.setHgrow(field, Priority.ALWAYS);
        Label caption = Nodes.whole(Nodes.label("Seed", Styles.TEXT_MUTED));
        caption.setLabelFor(field);
        problem.setId("play-seed-problem");
        problem.getStyleClass().addAll(Styles.DANGER, Styles.TEXT_SMALL);
        Nodes.wrapped(problem);
        problem.managedProperty().bind(problem.visibleProperty());
        refuse(false);
        HBox row = new HBox(4, caption, field, commands.restart.button(), commands.newSeed.button());
        row.setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("seed");
        getChildren().addAll(problem, row);
        model.onChange(() -> {
            if (!Objects.equals(shown, model.game())) {
                shown = model.game();
                revert();
            }
        });
    }

    private void deal() {
        String text = field.getText().strip();
        if (text.matches("[0-9]{1,18}") && Long.parseLong(text) <= Limits.MAX_SEED) {
            model.deal(Long.parseLong(text));
            focusBoard.run();
        } else {
            refuse(true);
        }
    }

    private void revert() {
        field.setText(Long.toString(model.seed()));
    }

    private void refuse(boolean bad) {
        problem.setVisible(bad);
        field.pseudoClassStateChanged(Styles.STATE_DANGER, bad);
    }
}
