package dev.gemwright.editor.design.palette;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.canvas.Images;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.ui.Tooltips;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;

/** The catalogue as pictures with names. Small groups share a line. */
public final class Palette extends FlowPane {
    private static final int COLUMNS = 6;

    private final DesignModel model;
    private final Art art;
    private final Map<String, ToggleButton> tiles = new HashMap<>();

    private final HBox buttons = new HBox();
    private BiConsumer<Piece, ContextMenuEvent> onMenu = (piece, event) -> {};

    public Palette(DesignModel model, Art art) {
        this.model = model;
        this.art = art;
        getStyleClass().add("palette");
        buttons.getStyleClass().add("palette-buttons");
        model.catalogueProperty().addListener((property, before, now) -> fill());
        model.hand().onTake(this::markHeld);
        fill();
    }

    /** Draws the built-in pieces into the sprite cache, on any thread, while the window is being made. */
    public static void drawAhead() {
        Art art = new Art();
        PieceCatalogue.BUILT_IN
                .pieces()
                .forEach(piece -> Images.of(PieceArt.icon(piece.part(), art), Panels.TILE_PICTURE));
    }

    /** Adds buttons after the pieces, and says what a right-click on a piece does. */
    public void extend(List<Node> more, BiConsumer<Piece, ContextMenuEvent> menu) {
        buttons.getChildren().setAll(more);
        onMenu = menu;
    }

    private void fill() {
        tiles.clear();
        getChildren()
                .setAll(Arrays.stream(PieceGroup.values()).map(this::section).toList());
        getChildren().add(buttons);
        markHeld();
    }

    private Node section(PieceGroup group) {
        TilePane grid = new TilePane();
        for (Piece piece : model.catalogue().pieces()) {
            if (piece.part().group() == group) {
                grid.getChildren().add(tile(piece));
            }
        }
        grid.setPrefColumns(Math.min(COLUMNS, grid.getChildren().size()));
        return new VBox(Panels.heading(group.title()), grid);
    }

    private Node tile(Piece piece) {
        ToggleButton tile = Panels.tile(
                new ToggleButton(), "palette-" + piece.id(), piece.name(), PieceArt.icon(piece.part(), art));
        Tooltips.add(tile, piece.name() + "\n" + piece.about());
        tile.setOnAction(event -> model.hand().take(piece));
        tile.setOnContextMenuRequested(event -> onMenu.accept(piece, event));
        tiles.put(piece.id(), tile);
        return tile;
    }

    private void markHeld() {
        tiles.forEach(
                (id, tile) -> tile.setSelected(id.equals(model.hand().piece().id())));
    }
}
