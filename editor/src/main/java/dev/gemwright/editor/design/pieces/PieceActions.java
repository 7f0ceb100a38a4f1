package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.pieces.PieceCopies;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.engine.model.PieceDef;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.stage.Window;

/** What a designer can do to the palette's pieces. */
final class PieceActions {
    private final DesignModel model;
    private final ProjectPieces pieces;
    private final PieceUpdates updates;
    private final Supplier<Window> owner;

    PieceActions(DesignModel model, ProjectPieces pieces, Supplier<Window> owner) {
        this.model = model;
        this.pieces = pieces;
        this.owner = owner;
        updates = new PieceUpdates(model, pieces);
        pieces.ownProperty().subscribe(own -> model.setOwnPieces(own.all()));
    }

    void create() {
        add(new OwnPiece("", "", PieceCategory.BLOCKER.start("piece"), null));
    }

    /** Also overrides a built-in piece, and makes a definition of one that only the level knows. */
    void edit(Piece piece) {
        OwnPiece start = definition(piece);
        define("Edit " + start.name(), start, true, (dialog, saved) -> {
            OwnPiece old = pieces.own().find(start.part()).orElse(null);
            boolean untouched = old == null ? saved.equals(start) && isBuiltIn(start) : saved.equals(old);
            return untouched
                    || updates.change(
                            dialog,
                            "Change " + saved.name(),
                            old,
                            saved,
                            new PieceCopies(start.definition(), saved.definition()));
        });
    }

    void duplicate(Piece piece) {
        OwnPiece first = definition(piece);
        add(new OwnPiece(
                first.name() + " copy", first.about(), first.part(), PieceArt.lookOfCopy(first.part(), first.look())));
    }

    void resetCopies(Piece piece) {
        updates.resetCopies(owner.get(), pieces.own().find(piece.part()).orElseThrow(), PieceCopies.Keeps.PAINTED);
    }

    void delete(Piece piece) {
        OwnPiece old = pieces.own().find(piece.part()).orElseThrow();
        String detail =
                "Its name and look leave the project. The copies in your levels stay and play as before, drawn as labelled shapes.";
        if (PieceDialogs.ask(owner.get(), "Delete “" + old.name() + "”?", detail, "Delete", "Cancel")) {
            remove("Delete", old, old.definition());
        }
    }

    /** Takes the project's override off a built-in piece. */
    void restore(Piece piece) {
        OwnPiece old = pieces.own().find(piece.part()).orElseThrow();
        List<OwnPiece> others =
                pieces.own().all().stream().filter(other -> !other.equals(old)).toList();
        Piece builtIn = PieceCatalogue.BUILT_IN.withOwn(others).find(old.key()).orElseThrow();
        remove("Restore", old, PieceParts.definition(builtIn.part()).orElseThrow());
    }

    void skin(Piece piece) {
        if (hasProject()) {
            new SkinDialog(pieces).show(owner.get(), piece.part());
        }
    }

    void resetSkin(Piece piece) {
        try {
            pieces.setSkin(ArtKey.inSkin(piece.part()).orElseThrow(), null);
        } catch (IOException e) {
            pieces.host().notices().warn("Could not reset " + piece.name(), String.valueOf(e.getMessage()));
        }
    }

    private void remove(String verb, OwnPiece old, PieceDef remaining) {
        try {
            updates.change(
                    owner.get(), verb + " " + old.name(), old, null, new PieceCopies(old.definition(), remaining));
        } catch (IOException e) {
            pieces.host()
                    .notices()
                    .fail("Could not " + Panels.inSentence(verb) + " " + old.name(), String.valueOf(e.getMessage()));
        }
    }

    private static boolean isBuiltIn(OwnPiece piece) {
        return PieceCatalogue.BUILT_IN
                .find(piece.key())
                .filter(builtIn -> builtIn.part().equals(piece.part()))
                .isPresent();
    }

    /** The piece as the palette has it, whatever hp it has been given in hand, in the look that it shows. */
    private OwnPiece definition(Piece piece) {
        Part part = model.catalogue().entry(piece.part()).orElse(piece).part();
        Look look = ArtKey.of(part).map(pieces.art().loadedSkin().looks()::get).orElse(null);
        OwnPiece own = pieces.own().find(part).orElse(null);
        return own == null
                ? new OwnPiece(piece.name(), "", part, look)
                : new OwnPiece(own.name(), own.about(), own.part(), look);
    }

    private void add(OwnPiece start) {
        define("New Piece", start, false, (dialog, saved) -> {
            pieces.add(saved);
            return true;
        });
    }

    private void define(String title, OwnPiece start, boolean placed, PieceDialog.Saver saver) {
        if (hasProject()) {
            new PieceDialog(pieces, new PieceDraft(pieces, model.catalogue(), start, placed), placed)
                    .show(owner.get(), title, saver)
                    .ifPresent(piece -> model.hand().take(model.catalogue().identify(piece.part())));
        }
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
