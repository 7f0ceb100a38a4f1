package dev.gemwright.editor.app.window;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.Images;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.ui.Background;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.engine.level.Level;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;

/** The pictures, name and notes of a level or a project, as one big button. Pictures are drawn in the background. */
final class LevelCard extends Button {
    private static final int SIZE = 128;
    private static final int GAP = 10;

    private LevelCard(String id, String title, String about, List<Supplier<Picture>> boards, Art art, Runnable action) {
        HBox pictures = new HBox(GAP);
        boards.forEach(board -> pictures.getChildren().add(picture(board, art)));
        double width = boards.size() * (SIZE + GAP) - GAP;
        Label name = Nodes.label(title, "card-name");
        name.setPrefWidth(width);
        Label notes = Nodes.wrapped(Nodes.label(about, "card-notes", Styles.TEXT_MUTED));
        notes.setPrefWidth(width);

        setGraphic(new VBox(2, pictures, name, notes));
        setId(id);
        setAccessibleText(title);
        Tooltips.add(this, about);
        getStyleClass().add("level-card");
        setOnAction(event -> action.run());
    }

    /** Shows some of a project's levels side by side, as they are painted. */
    static LevelCard project(String id, String title, String about, List<Level> levels, Art art, Runnable action) {
        List<Supplier<Picture>> boards = levels.stream()
                .<Supplier<Picture>>map(level -> () -> Picture.of(level))
                .toList();
        return new LevelCard(id, title, about, boards, art, action);
    }

    /** Shows the level as it is dealt, since a template has little painted on it. */
    static LevelCard template(String idPrefix, Level level, Art art, Runnable action) {
        Supplier<Picture> board = () -> Picture.of(level.createBoard().snapshot(), level);
        return new LevelCard(
                idPrefix + LevelNames.stemFor(level.name()), level.name(), level.notes(), List.of(board), art, action);
    }

    private static ImageView picture(Supplier<Picture> board, Art art) {
        int pixels = (int) Math.round(SIZE * Math.max(2, Screen.getPrimary().getOutputScaleX()));
        ImageView picture = new ImageView();
        picture.setFitWidth(SIZE);
        picture.setFitHeight(SIZE);
        Background.run(() -> Images.thumbnail(board.get(), art, pixels, pixels), picture::setImage);
        return picture;
    }
}
