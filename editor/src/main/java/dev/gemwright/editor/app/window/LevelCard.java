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
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;

/** The pictures, name and notes of a level or a project, as one big button. Pictures are drawn in the background. */
final class LevelCard extends Button {
    private static final int SIZE = 128;
    private static final int TEMPLATE_SIZE = 76;
    private static final int GAP = 10;

    private LevelCard(String id, String title, String about, Node content, Runnable action) {
        setGraphic(content);
        setId(id);
        setAccessibleText(title);
        Tooltips.add(this, about);
        getStyleClass().add("level-card");
        setOnAction(event -> action.run());
    }

    /** Shows some of a project's levels side by side, as they are painted. */
    static LevelCard project(String id, String title, String about, List<Level> levels, Art art, Runnable action) {
        HBox pictures = new HBox(GAP);
        levels.forEach(level -> pictures.getChildren().add(picture(() -> Picture.of(level), art, SIZE)));
        Node words = words(title, about, levels.size() * (SIZE + GAP) - GAP);
        return new LevelCard(id, title, about, new VBox(2, pictures, words), action);
    }

    /** Shows the level as it is dealt, since a template has little painted on it. */
    static LevelCard template(String idPrefix, Level level, Art art, Runnable action) {
        Supplier<Picture> board = () -> Picture.of(level.createBoard().snapshot(), level);
        Node content = new HBox(GAP, picture(board, art, TEMPLATE_SIZE), words(level.name(), level.notes(), 106));
        LevelCard card = new LevelCard(
                idPrefix + LevelNames.stemFor(level.name()), level.name(), level.notes(), content, action);
        return Nodes.styled(card, "template-card");
    }

    private static Node words(String title, String about, double width) {
        VBox words = new VBox(
                2, Nodes.label(title, "card-name"), Nodes.wrapped(Nodes.label(about, "card-notes", Styles.TEXT_MUTED)));
        words.setPrefWidth(width);
        return words;
    }

    private static ImageView picture(Supplier<Picture> board, Art art, int size) {
        int pixels = (int) Math.round(size * Math.max(2, Screen.getPrimary().getOutputScaleX()));
        ImageView picture = new ImageView();
        picture.setFitWidth(size);
        picture.setFitHeight(size);
        Background.run(() -> Images.thumbnail(board.get(), art, pixels, pixels), picture::setImage);
        return picture;
    }
}
