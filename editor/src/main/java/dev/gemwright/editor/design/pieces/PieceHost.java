package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.ui.Notices;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.Window;

/** What the work on pieces needs from the window around it. */
public interface PieceHost {
    /** Asks for a PNG; empty if the designer cancels. */
    Optional<Path> pickImage(Window owner);

    /** Makes the open level's folder a project, first saving a level that has no file. Tells the designer of a failure. */
    void makeProject();

    Notices notices();
}
