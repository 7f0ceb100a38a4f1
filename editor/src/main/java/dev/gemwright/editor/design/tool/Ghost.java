package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.engine.model.XY;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a click would do to one cell.
 *
 * @param part what it would put there, if anything
 */
public record Ghost(XY at, Effect effect, @Nullable Part part) {
    /** The same effect, with no part, on each of these places. */
    static List<Ghost> all(Collection<XY> places, Effect effect) {
        return places.stream().map(at -> new Ghost(at, effect, null)).toList();
    }

    /** How the cell would be affected. */
    public enum Effect {
        PAINT,
        ERASE,
        PICK,
        /** The cell cannot have what is in hand. */
        REFUSE
    }
}
