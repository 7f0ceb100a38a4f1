package dev.gemwright.editor.app;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.Images;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.engine.level.Level;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;

/** A level's picture, name and notes, as one big button. The picture is drawn behind the window. */
final class LevelCard extends Button {
    private static final int SIZE = 128;

    private LevelCard(String idPrefix, Level level, Supplier<Picture> board, Art art, Runnable action) {
        int pixels = (int) Math.round(SIZE * Math.max(2, Screen.getPrimary().getOutputScaleX()));
        ImageView picture = new ImageView();
        picture.setFitWidth(SIZE);
        picture.setFitHeight(SIZE);
        ForkJoinPool.commonPool().execute(() -> {
            Image image = Images.thumbnail(board.get(), art, pixels, pixels);
            Platform.runLater(() -> picture.setImage(image));
        });
        Label name = new Label(level.name());
        name.getStyleClass().add("card-name");
        name.setPrefWidth(SIZE);
        Label notes = new Label(level.notes());
        notes.getStyleClass().addAll("card-notes", Styles.TEXT_MUTED);
        notes.setWrapText(true);
        notes.setPrefWidth(SIZE);
        notes.setMinHeight(USE_PREF_SIZE);
        setGraphic(new VBox(2, picture, name, notes));
        setId(idPrefix + LevelNames.stemFor(level.name()));
        setAccessibleText(level.name());
        Tooltips.add(this, level.notes());
        getStyleClass().add("level-card");
        setOnAction(event -> action.run());
    }

    /** Shows the level as it is painted. */
    static LevelCard sample(String idPrefix, Level level, Art art, Runnable action) {
        return new LevelCard(idPrefix, level, () -> Picture.of(level), art, action);
    }

    /** Shows the level as it is dealt, since a template has little painted on it. */
    static LevelCard template(String idPrefix, Level level, Art art, Runnable action) {
        return new LevelCard(
                idPrefix, level, () -> Picture.of(level.createBoard().snapshot()), art, action);
    }
}
