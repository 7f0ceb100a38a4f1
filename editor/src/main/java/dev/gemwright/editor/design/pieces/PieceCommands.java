package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.design.model.HeldPiece;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.index.LevelSummary;
import dev.gemwright.editor.ui.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.ContextMenuEvent;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The commands for pieces. In the menu they act on the piece in hand, and in the palette on the one clicked. */
public final class PieceCommands {
    private record Offer(
            String id, String label, String tooltip, Ikon icon, Predicate<Part> suits, Consumer<Piece> action) {
        Command on(String prefix, Supplier<Piece> piece) {
            return new Command(prefix + id, label, tooltip, icon, () -> action.accept(piece.get()));
        }
    }

    private final ProjectPieces pieces;
    private final List<Offer> offers;
    private final Command create;
    private final Command skin;
    private final List<Command> all = new ArrayList<>();
    private final ContextMenu menu = new ContextMenu();

    /** Dialogs open over the window of {@code anchor}. */
    public PieceCommands(DesignModel model, ProjectPieces pieces, Node anchor) {
        this.pieces = pieces;
        PieceActions actions =
                new PieceActions(model, pieces, () -> anchor.getScene().getWindow());
        HeldPiece hand = model.hand();
        Offer skinning = new Offer(
                "skin",
                "Skin Built-in Pieces…",
                "Give the built-in pieces your game's art",
                MaterialDesignB.BRUSH_VARIANT,
                PieceCommands::isBuiltIn,
                actions::skin);
        offers = List.of(
                new Offer(
                        "edit",
                        "Edit Piece…",
                        "Change how this piece plays and looks, in every level of the project",
                        MaterialDesignP.PENCIL_OUTLINE,
                        PieceCommands::isEditable,
                        actions::edit),
                new Offer(
                        "duplicate",
                        "Duplicate Piece…",
                        "Start a new piece from this one",
                        MaterialDesignC.CONTENT_DUPLICATE,
                        part -> ArtKey.of(part).isPresent(),
                        actions::duplicate),
                new Offer(
                        "update",
                        "Reset Copies…",
                        "Find the copies in the project that differ from this piece, and bring them in line",
                        MaterialDesignU.UPDATE,
                        this::isOwn,
                        actions::resetCopies),
                new Offer(
                        "delete",
                        "Delete Piece…",
                        "Take this piece out of the project; levels keep their copies",
                        MaterialDesignD.DELETE_OUTLINE,
                        part -> isOwn(part) && !isBuiltIn(part),
                        actions::delete),
                new Offer(
                        "restore",
                        "Restore Built-in Piece",
                        "Take the project's changes off this piece, in every level",
                        MaterialDesignB.BACKUP_RESTORE,
                        part -> isOwn(part) && isBuiltIn(part),
                        actions::restore),
                new Offer(
                        "levels",
                        "Find Levels With It",
                        "List the project's levels that use this piece",
                        MaterialDesignM.MAGNIFY,
                        part -> pieces.project().isPresent() && LevelSummary.isWorthListing(part),
                        pieces.host()::findLevelsWith),
                skinning,
                new Offer(
                        "reset-skin",
                        "Reset Skin",
                        "Give this piece its built-in look back",
                        MaterialDesignR.RESTORE,
                        this::isSkinned,
                        actions::resetSkin));
        create = new Command(
                        "piece-new", "New Piece…", "Define a piece of your own", MaterialDesignP.PLUS, actions::create)
                .shortcut("Shortcut+Alt+P");
        skin = skinning.on("piece-", hand::piece).shortcut("Shortcut+Alt+K");
        all.add(create);
        for (Offer offer : offers) {
            ObservableValue<Boolean> suits = Bindings.createBooleanBinding(
                    () -> offer.suits().test(hand.part()),
                    hand.pieceProperty(),
                    pieces.ownProperty(),
                    pieces.art().loadedSkinProperty());
            all.add(
                    offer.equals(skinning)
                            ? skin
                            : offer.on("piece-", hand::piece).enabledWhen(suits));
        }
    }

    public List<Command> commands() {
        return List.copyOf(all);
    }

    /** The buttons that go with the palette. */
    public List<Node> buttons() {
        return List.of(create.labelledButton("New piece"), skin.labelledButton("Skin"));
    }

    /** Shows what can be done to a piece. */
    public void showMenu(Piece piece, ContextMenuEvent request) {
        menu.hide();
        List<MenuItem> items = offers.stream()
                .filter(offer -> offer.suits().test(piece.part()))
                .map(offer -> offer.on("tile-", () -> piece).menuItem())
                .toList();
        menu.getItems().setAll(items);
        // On the window, because a change of the palette replaces its tiles.
        menu.show(((Node) request.getSource()).getScene().getWindow(), request.getScreenX(), request.getScreenY());
    }

    private static boolean isBuiltIn(Part part) {
        return ArtKey.of(part).isPresent() && OwnPieces.NONE.holderOf(part).isPresent();
    }

    private static boolean isEditable(Part part) {
        return isBuiltIn(part)
                || PieceParts.definition(part)
                        .filter(piece -> !piece.name().isEmpty())
                        .isPresent();
    }

    private boolean isOwn(Part part) {
        return pieces.own().find(part).isPresent();
    }

    private boolean isSkinned(Part part) {
        return isBuiltIn(part)
                && ArtKey.inSkin(part)
                        .filter(pieces.art().loadedSkin().looks()::containsKey)
                        .isPresent();
    }
}
