package dev.gemwright.editor.design.control.slot;

import dev.gemwright.engine.json.Extras;
import java.util.function.UnaryOperator;

/**
 * What a control does to a value.
 *
 * @param step the name of its undo step
 * @param unknownKeys makes the file's unknown keys follow the list items that move
 */
public record SlotEdit<T>(String step, UnaryOperator<T> value, UnaryOperator<Extras> unknownKeys) {
    public SlotEdit(String step, UnaryOperator<T> value) {
        this(step, value, UnaryOperator.identity());
    }
}
