package dev.gemwright.editor.app;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.Images;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.engine.level.Level;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;

/** A level's picture, name and notes, as one big button. */
final class LevelCard extends Button {
    private static final int SIZE = 200;

    LevelCard(Level level, Art art, Runnable action) {
        int pixels = (int) Math.round(SIZE * Screen.getPrimary().getOutputScaleX());
        ImageView picture = new ImageView(Images.thumbnail(level, art, pixels, pixels));
        picture.setFitWidth(SIZE);
        picture.setFitHeight(SIZE);
        Label name = new Label(level.name());
        name.getStyleClass().add("card-name");
        Label notes = new Label(level.notes());
        notes.getStyleClass().addAll("card-notes", Styles.TEXT_MUTED);
        notes.setWrapText(true);
        notes.setPrefWidth(SIZE);
        setGraphic(new VBox(4, picture, name, notes));
        setId("sample-" + LevelNames.stemFor(level.name()));
        setAccessibleText(level.name());
        getStyleClass().add("level-card");
        setOnAction(event -> action.run());
    }
}
