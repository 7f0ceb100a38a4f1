package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.tools.CellEdge;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;

/** One way to work on the board with the pointer. */
public interface Tool {
    /** How a tool shows in the toolbar and the menu. */
    record Info(String id, String label, String tooltip, Ikon icon, String shortcut) {}

    Info info();

    /** What this click would do. */
    List<Ghost> ghosts(Stroke click);

    /** The edge that a stroke starts on, if it works on walls and not on cells. */
    default Optional<CellEdge> edge(Stroke stroke) {
        return Optional.empty();
    }

    /** Called on the press, before {@link #drag}. */
    default void press(Stroke stroke) {}

    /** Called in place of {@link #release} if the stroke is taken back. */
    default void cancel() {}

    /**
     * Called on the press and for each further cell, with the whole stroke so far. A tool edits by {@link
     * DesignModel#preview}; the release makes that one undo step.
     */
    void drag(Stroke stroke);

    /** Called when the button is let go, unless the stroke was cancelled. */
    default void release(Stroke stroke) {}

    /** Whether it paints the piece in hand. Taking a piece switches away from a tool that does not. */
    default boolean paints() {
        return false;
    }
}
