package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.project.Project;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.stage.Window;

/** What a designer can do to the palette's pieces. */
final class PieceActions {
    private final DesignModel model;
    private final ProjectPieces pieces;
    private final CopyUpdates copies;
    private final Supplier<Window> owner;

    PieceActions(DesignModel model, ProjectPieces pieces, Supplier<Window> owner) {
        this.model = model;
        this.pieces = pieces;
        this.owner = owner;
        copies = new CopyUpdates(model, pieces);
        pieces.ownProperty().subscribe(own -> model.setOwnPieces(own.all()));
    }

    void create() {
        define("New Piece", new OwnPiece("", "", PieceCategory.BLOCKER.start("piece"), null), false);
    }

    /** Also makes a definition of a piece that only the level knows. */
    void edit(Piece piece) {
        OwnPiece old = definition(piece);
        define("Edit " + old.name(), old, true).ifPresent(saved -> copies.offer(owner.get(), old, saved));
    }

    void duplicate(Piece piece) {
        OwnPiece first = definition(piece);
        define("New Piece", new OwnPiece(first.name() + " copy", first.about(), first.part(), first.look()), false);
    }

    void updateCopies(Piece piece) {
        copies.update(definition(piece));
    }

    void delete(Piece piece) {
        OwnPiece old = definition(piece);
        String detail = "Its name and look leave the project, and this cannot be undone. The copies in your levels stay"
                + " and play as before, drawn as labelled shapes.";
        if (PieceDialogs.ask(owner.get(), "Delete “" + old.name() + "”?", detail, "Delete", "Cancel")) {
            try {
                pieces.remove(old);
            } catch (IOException e) {
                pieces.host().notices().warn("Could not delete " + old.name(), String.valueOf(e.getMessage()));
            }
        }
    }

    void skin(Piece piece) {
        if (hasProject()) {
            new SkinDialog(pieces).show(owner.get(), piece.part());
        }
    }

    void resetSkin(Piece piece) {
        try {
            pieces.setSkin(ArtKey.of(piece.part()).orElseThrow(), null);
        } catch (IOException e) {
            pieces.host().notices().warn("Could not reset " + piece.name(), String.valueOf(e.getMessage()));
        }
    }

    private OwnPiece definition(Piece piece) {
        Part part = piece.part();
        Look look = ArtKey.of(part).map(pieces.art().loadedSkin().looks()::get).orElse(null);
        return pieces.own().find(part).orElseGet(() -> new OwnPiece(piece.name(), "", part, look));
    }

    private Optional<OwnPiece> define(String title, OwnPiece start, boolean placed) {
        if (!hasProject()) {
            return Optional.empty();
        }
        Optional<OwnPiece> saved =
                new PieceDialog(pieces, new PieceDraft(pieces, start, placed), placed).show(owner.get(), title);
        saved.ifPresent(piece -> model.hand().take(model.catalogue().identify(piece.part())));
        return saved;
    }

    private boolean hasProject() {
        if (pieces.project().isEmpty()) {
            Optional<String> folder = model.documentProperty()
                    .get()
                    .file()
                    .map(file -> file.toAbsolutePath().getParent())
                    .map(String::valueOf);
            String detail = "Own pieces and skins belong to a project, so that all its levels share them. "
                    + folder.map(path -> "This adds one small file, " + Project.FILE_NAME + ", to " + path + ".")
                            .orElse("Save the level, and the folder that you choose becomes one.");
            String yes = folder.isPresent() ? "Make It a Project" : "Save and Make a Project…";
            if (PieceDialogs.ask(owner.get(), "Make this level's folder a project?", detail, yes, "Cancel")) {
                pieces.host().makeProject();
            }
        }
        return pieces.project().isPresent();
    }
}
