package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.parts.NumberPart;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.tools.PieceCopies;
import dev.gemwright.editor.ui.Background;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.format.LevelFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.stage.Window;

/** Brings the open level's copies of a piece in line with its definition, and says which levels keep theirs. */
record CopyUpdates(DesignModel model, ProjectPieces pieces) {
    void offer(Window owner, OwnPiece old, OwnPiece saved) {
        if (old.part().equals(saved.part())) {
            return;
        }
        PieceCopies copies = new PieceCopies(old.part(), saved.part());
        long outdated = copies.outdatedIn(model.level());
        String question = "Update " + count(outdated) + " of “" + saved.name() + "” in this level?";
        String detail = "A level spells out its pieces, so those already placed still play the old way. Updating is one"
                + " step that you can undo. It keeps any hp, colour, " + NumberPart.Field.listed()
                + " that you gave a single copy.";
        if (outdated > 0 && PieceDialogs.ask(owner, question, detail, "Update", "Keep as Placed")) {
            model.edit("Update " + saved.name(), copies::updateIn);
        }
        reportOthers(saved, copies);
    }

    void update(OwnPiece piece) {
        PieceCopies copies = new PieceCopies(piece.part(), piece.part());
        long outdated = copies.outdatedIn(model.level());
        model.edit("Update " + piece.name(), copies::updateIn);
        pieces.host()
                .notices()
                .done(
                        outdated == 0
                                ? "No copy of " + piece.name() + " in this level is out of date"
                                : "Updated " + count(outdated) + " of " + piece.name(),
                        "");
    }

    private void reportOthers(OwnPiece piece, PieceCopies copies) {
        List<Path> files = new ArrayList<>(pieces.project().map(Project::levels).orElse(List.of()));
        model.documentProperty()
                .get()
                .file()
                .ifPresent(open -> files.remove(open.toAbsolutePath().normalize()));
        Background.run(
                () -> files.stream()
                        .filter(file -> holds(file, copies))
                        .map(LevelNames::stem)
                        .toList(),
                names -> tell(piece, names));
    }

    private void tell(OwnPiece piece, List<String> levels) {
        if (!levels.isEmpty()) {
            String who = levels.size() == 1 ? "1 other level keeps its" : levels.size() + " other levels keep their";
            pieces.host()
                    .notices()
                    .warn(
                            who + " old " + piece.name(),
                            Wording.firstFew(levels, ", ")
                                    + ". To update a level, open it, right-click the piece in the palette and choose Update Placed Copies.");
        }
    }

    private static boolean holds(Path file, PieceCopies copies) {
        try {
            return copies.outdatedIn(LevelFormat.read(file)) > 0;
        } catch (IOException unreadable) {
            // The browser marks such a level; nothing is known of its pieces.
            return false;
        }
    }

    private static String count(long copies) {
        return copies == 1 ? "1 copy" : copies + " copies";
    }
}
