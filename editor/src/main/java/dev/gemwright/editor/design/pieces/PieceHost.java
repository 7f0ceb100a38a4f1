package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.ui.Notices;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.Window;

/** What the work on pieces needs from the window around it. */
public interface PieceHost {
    /** Asks for a PNG; empty if the designer cancels. */
    Optional<Path> pickImage(Window owner);

    /** Makes the open level's folder a project, first saving a level that has no file. Tells the designer of a failure. */
    void makeProject();

    /** The open levels of a project. */
    List<LevelDocument> documentsOf(Project project);

    /** Keeps a level that is only being previewed open, as it has a step to undo. */
    void keepOpen(LevelDocument document);

    /** Tells that files of this level's project may have been written. */
    void levelsWritten(LevelDocument document);

    /** Lists the levels that use a piece. */
    void findLevelsWith(Piece piece);

    /** A board on which to try a piece. */
    TrialGame trialGame(Art art);

    Notices notices();
}
