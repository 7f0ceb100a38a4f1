package dev.gemwright.editor.app.drafts;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.app.shell.Dialogs;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.ui.LeastSize;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.XY;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.stage.Window;

/** Pictures of levels to choose from, which come in one by one, over a line that says how the search is going. */
final class Gallery extends VBox {
    private static final int PICTURE = 136;
    private static final int LEAST_HEIGHT = 420;

    private final TilePane cards = Nodes.named("gallery", new TilePane(8, 8));
    private final Label status = Nodes.named("gallery-status", Nodes.wrapped(Nodes.growing(new Label())));

    private final Art art;

    Gallery(Art art) {
        super(8);
        this.art = art;
        ScrollPane scroll = new ScrollPane(cards);
        scroll.setFitToWidth(true);
        setVgrow(scroll, Priority.ALWAYS);

        getChildren().addAll(status, scroll);
    }

    /** A dialog around content that has a gallery. */
    static Dialog<ButtonType> dialog(Window owner, String title, double width, Node content) {
        Dialog<ButtonType> dialog =
                Dialogs.create(owner, "", Math.min(width, owner.getWidth()), content, ButtonType.CANCEL);
        dialog.setHeaderText(null);
        dialog.setTitle(title);
        LeastSize.set(dialog, dialog.getDialogPane().getPrefWidth() - 100, LEAST_HEIGHT);
        dialog.getDialogPane().getStyleClass().add("gallery-dialog");
        return dialog;
    }

    int size() {
        return cards.getChildren().size();
    }

    void start(String doing) {
        cards.getChildren().clear();
        say(doing);
    }

    void say(String words) {
        status.setText(words);
    }

    /**
     * Adds a card, on which these cells are framed.
     *
     * @param below buttons under it
     */
    void add(
            Level level,
            List<XY> marked,
            String title,
            String figures,
            String tooltip,
            Runnable choose,
            Node... below) {
        BoardView board = new BoardView(art);
        board.setPicture(Picture.of(level));
        board.addDecoration((graphics, geometry) -> {
            graphics.setStroke(Color.web("#ffd33d"));
            graphics.setLineWidth(1.5);
            marked.stream()
                    .map(geometry::bounds)
                    .forEach(cell -> graphics.strokeRect(
                            cell.getMinX() + 1, cell.getMinY() + 1, cell.getWidth() - 2, cell.getHeight() - 2));
        });
        StackPane frame = new StackPane(board);
        frame.setMouseTransparent(true);
        frame.setMinSize(PICTURE, PICTURE);
        frame.setPrefSize(PICTURE, PICTURE);
        board.setFocusTraversable(false);
        VBox content = new VBox(
                2,
                frame,
                Nodes.wrapped(Nodes.label(title, "card-name")),
                Nodes.wrapped(Nodes.label(figures, Styles.TEXT_SMALL, Styles.TEXT_MUTED)));
        content.getChildren().forEach(child -> ((Region) child).setPrefWidth(PICTURE));
        Button card = Nodes.styled(Nodes.button("gallery-" + size(), "", choose), "level-card", "gallery-card");
        // A button asks its graphic for its height at no width, at which each word would take a line.
        card.setGraphic(new Group(content));
        card.setAccessibleText(title + ". " + figures);
        card.setMaxHeight(Double.MAX_VALUE);
        Tooltips.add(card, tooltip);
        VBox cell = new VBox(card);
        setVgrow(card, Priority.ALWAYS);
        cell.setAlignment(Pos.TOP_CENTER);
        cell.getChildren().addAll(below);
        cards.getChildren().add(cell);
    }
}
