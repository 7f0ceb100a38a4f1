package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.art.vector.Bitmap;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Every built-in piece that can be skinned. A change is saved, and shown on the board, at once. */
final class SkinDialog implements LookEditor.LookOwner {
    private static final PseudoClass SKINNED = PseudoClass.getPseudoClass("skinned");

    private final ProjectPieces pieces;
    private final Map<Piece, ToggleButton> tiles = new LinkedHashMap<>();
    private final Label name = Panels.label("", "name");
    private final PiecePreview preview;
    private final LookEditor editor;
    private Piece chosen = PieceCatalogue.BUILT_IN.piece("red");

    SkinDialog(ProjectPieces pieces) {
        this.pieces = pieces;
        preview = new PiecePreview(pieces.art());
        editor = new LookEditor(pieces, this);
        Set<ArtKey> listed = new HashSet<>();
        // The fence, which is the only part of the layout here, comes last.
        for (Piece piece : PieceCatalogue.BUILT_IN.pieces().stream()
                .sorted(Comparator.comparing(each -> each.part() instanceof WallPart))
                .toList()) {
            if (ArtKey.inSkin(piece.part()).filter(listed::add).isPresent()) {
                ToggleButton tile = Panels.tile(
                        new ToggleButton(),
                        "skin-" + piece.id(),
                        piece.name(),
                        PieceArt.icon(piece.part(), pieces.art()));
                tile.setOnAction(event -> choose(piece));
                tiles.put(piece, tile);
            }
        }
    }

    /** Starts on the built-in piece that this part is a copy of, if there is one. */
    void show(Window owner, Part start) {
        Map<PieceGroup, TilePane> grids = new LinkedHashMap<>();
        tiles.forEach((piece, tile) -> grids.computeIfAbsent(piece.part().group(), group -> new TilePane())
                .getChildren()
                .add(tile));
        FlowPane all = new FlowPane();
        all.getStyleClass().add("skin-pieces");
        grids.forEach((group, grid) -> {
            grid.setPrefColumns(Math.min(8, grid.getChildren().size()));
            all.getChildren().add(new VBox(Panels.heading(group.title()), grid));
        });
        VBox side = new VBox(name, preview, editor);
        side.getStyleClass().add("look-side");
        ScrollPane list = Panels.scrolling(all);
        list.getStyleClass().add("skin-list");
        ScrollPane look = Panels.scrolling(side);
        look.getStyleClass().add("skin-look");
        HBox content = new HBox(list, look);
        content.getStyleClass().add("piece-dialog");
        choose(tiles.keySet().stream()
                .filter(piece -> ArtKey.inSkin(piece.part()).equals(ArtKey.inSkin(start)))
                .findFirst()
                .orElse(chosen));
        PieceDialogs.dialog(owner, "Skin the Built-in Pieces", content, ButtonType.CLOSE)
                .showAndWait();
    }

    @Override
    public Optional<Look> look() {
        return Optional.ofNullable(pieces.art().loadedSkin().looks().get(key(chosen)));
    }

    @Override
    public void setLook(@Nullable Look look) throws IOException {
        pieces.setSkin(key(chosen), look);
        mark();
    }

    @Override
    public Look.Png keep(Path file, Bitmap bitmap) throws IOException {
        return pieces.importImage(file, bitmap);
    }

    @Override
    public Part part() {
        return chosen.part();
    }

    private void choose(Piece piece) {
        chosen = piece;
        name.setText(piece.name());
        preview.show(piece.part());
        editor.refresh();
        mark();
    }

    private void mark() {
        tiles.forEach((piece, tile) -> {
            tile.setSelected(piece.equals(chosen));
            tile.pseudoClassStateChanged(
                    SKINNED, pieces.art().loadedSkin().looks().containsKey(key(piece)));
        });
    }

    private static ArtKey key(Piece piece) {
        return ArtKey.inSkin(piece.part()).orElseThrow();
    }
}
