package dev.gemwright.editor.design.palette;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.canvas.Images;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.sentences.Sentences;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The catalogue as pictures with names, under a search. The level's pieces come first, and small groups share a line. */
public final class Palette extends VBox {
    private static final int COLUMNS = 6;

    /** As wide as the stylesheet makes a tile. */
    private static final double TILE_WIDTH = 48;

    private final DesignModel model;
    private final Art art;
    private final Node board;
    private final CustomTextField search = new CustomTextField();
    private final FlowPane used = Nodes.styled(new FlowPane(), "palette-used");
    private final FlowPane sections = Nodes.styled(new FlowPane(), "palette");
    private final ScrollPane scroll = Panels.scrolling(sections);
    private final Map<ToggleButton, Piece> tiles = new LinkedHashMap<>();
    private final HBox buttons = Nodes.styled(new HBox(), "palette-buttons");
    private List<Piece> usedPieces = List.of();
    private BiConsumer<Piece, ContextMenuEvent> onMenu = (piece, event) -> {};

    /** The board gets the focus when a search ends. */
    public Palette(DesignModel model, Art art, Node board) {
        this.model = model;
        this.art = art;
        this.board = board;
        used.setPrefWrapLength(COLUMNS * TILE_WIDTH);
        setVgrow(scroll, Priority.ALWAYS);
        getChildren().addAll(searchBar(), scroll);

        model.catalogueProperty().addListener((property, before, now) -> fill());
        model.levelProperty().addListener((property, before, now) -> {
            if (!PaletteSections.usedIn(now, model.catalogue()).equals(usedPieces)) {
                fillUsed();
            }
        });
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

    /** Adds buttons beside the search, and says what a right-click on a piece does. */
    public void extend(List<Node> more, BiConsumer<Piece, ContextMenuEvent> menu) {
        buttons.getChildren().setAll(more);
        onMenu = menu;
    }

    public Command findCommand() {
        return new Command("find-piece", "Find Piece", MaterialDesignM.MAGNIFY, search::requestFocus)
                .tooltip("Search the palette")
                .shortcut("Shortcut+Shift+F");
    }

    private Node searchBar() {
        search.setId("palette-search");
        search.setPromptText("Find");
        // Else it takes the focus of any control that goes away, and with it the keys for undo and the tools.
        search.setFocusTraversable(false);
        search.setAccessibleText("Find a piece");
        Tooltips.add(
                search,
                "Find a piece by its name or by what it does. Enter takes the first ("
                        + findCommand().keys() + ")");
        search.setLeft(new FontIcon(MaterialDesignM.MAGNIFY));
        search.getStyleClass().add(Styles.SMALL);
        search.textProperty().addListener((property, before, now) -> {
            fill();
            scroll.setVvalue(0);
        });
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && isSearching()) {
                tiles.values().stream().findFirst().ifPresent(this::take);
            }
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                board.requestFocus();
                event.consume();
            }
        });
        HBox.setHgrow(search, Priority.ALWAYS);
        buttons.setMinWidth(USE_PREF_SIZE);
        return Nodes.styled(new HBox(search, buttons), "palette-bar");
    }

    private boolean isSearching() {
        return !search.getText().isBlank();
    }

    private void fill() {
        leaveTiles(tiles.keySet());
        tiles.clear();
        sections.getChildren().clear();
        if (!isSearching()) {
            sections.getChildren().add(new VBox(Panels.heading("In this level"), used));
        }
        PieceCatalogue catalogue = model.catalogue();
        for (PaletteSections.Section section : isSearching()
                ? PaletteSections.found(search.getText(), catalogue, this::about)
                : PaletteSections.all(catalogue)) {
            // Only a row that has a name of two lines is taller.
            FlowPane grid = new FlowPane();
            section.pieces().forEach(piece -> grid.getChildren().add(tile("palette-", piece)));
            grid.setPrefWrapLength(TILE_WIDTH
                    * (isSearching()
                            ? COLUMNS
                            : Math.min(COLUMNS, section.pieces().size())));
            sections.getChildren().add(new VBox(Panels.heading(section.title()), grid));
        }
        if (tiles.isEmpty()) {
            sections.getChildren().add(Nodes.named("palette-none", Nodes.label("No piece matches.", "note")));
        }
        fillUsed();
    }

    /** The row is there even while it is empty, so that the first piece that is painted moves no other. */
    private void fillUsed() {
        usedPieces = PaletteSections.usedIn(model.level(), model.catalogue());
        leaveTiles(used.getChildren());
        used.getChildren().forEach(tiles::remove);
        used.getChildren().clear();
        if (!isSearching()) {
            usedPieces.forEach(piece -> used.getChildren().add(tile("used-", piece)));
        }
        if (usedPieces.isEmpty()) {
            used.getChildren().add(Nodes.label("The pieces that you paint show here.", "note"));
        }

        markHeld();
    }

    /** From a tile that is removed the focus would go to the search, which would then take every key. */
    private void leaveTiles(Collection<? extends Node> going) {
        if (getScene() != null
                && going.stream().anyMatch(tile -> tile.equals(getScene().getFocusOwner()))) {
            board.requestFocus();
        }
    }

    private Node tile(String idPrefix, Piece piece) {
        ToggleButton tile =
                Panels.tile(new ToggleButton(), idPrefix + piece.id(), piece.name(), PieceArt.icon(piece.part(), art));
        Tooltips.add(tile, piece.name() + "\n" + about(piece));
        tile.setOnAction(event -> take(piece));
        tile.setOnContextMenuRequested(event -> onMenu.accept(piece, event));
        tiles.put(tile, piece);
        return tile;
    }

    private String about(Piece piece) {
        return new Sentences(model.catalogue()).about(piece);
    }

    private void take(Piece piece) {
        model.hand()
                .take(piece.with(Variants.first(piece.part(), model.hand().part(), model.level(), model.catalogue())));
    }

    private void markHeld() {
        tiles.forEach((tile, piece) ->
                tile.setSelected(piece.id().equals(model.hand().piece().id())));
    }
}
