package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.document.Part;
import dev.gemwright.engine.model.XY;
import org.jspecify.annotations.Nullable;

/**
 * What a click would do to one cell.
 *
 * @param part what it would put there, if anything
 */
public record Ghost(XY at, Effect effect, @Nullable Part part) {
    /** How the cell would be affected. */
    public enum Effect {
        PAINT,
        ERASE,
        PICK,
        /** The cell cannot have what is in hand. */
        REFUSE
    }
}
