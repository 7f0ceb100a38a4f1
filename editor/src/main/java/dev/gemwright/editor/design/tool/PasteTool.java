package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.Patch;
import dev.gemwright.editor.tools.Transform;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.function.Consumer;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/**
 * Carries pasted cells under the pointer until a click puts them down.
 *
 * @param done told whether they were put down
 */
record PasteTool(ToolState state, Patch patch, Consumer<Boolean> done) implements Tool {
    @Override
    public Info info() {
        String tooltip =
                "Click to put the cells down, with Shift to keep them in hand. X and Y flip, Z rotates, Esc cancels";
        return new Info("paste", "Paste", tooltip, MaterialDesignC.CONTENT_PASTE, "Shortcut+V");
    }

    /** The cells as they would land: around the pointer, and on the board as far as they can be. */
    Patch under(XY pointer) {
        Box box = patch.box();
        Box landed = Transform.shift(box.middle(), pointer).box(box).pushedInto(Box.of(state.model.level()));
        return patch.transformed(Transform.shift(box.first(), landed.first()));
    }

    PasteTool turned(Transform turn) {
        return new PasteTool(state, patch.transformed(turn), done);
    }

    /** None, as {@link ToolMarks} draws the cells whole. */
    @Override
    public List<Ghost> ghosts(Stroke click) {
        return List.of();
    }

    @Override
    public void drag(Stroke stroke) {}

    @Override
    public void release(Stroke stroke) {
        if (stroke.erasing()) {
            done.accept(false);
        } else if (state.model.level().contains(stroke.last())) {
            Patch landed = under(stroke.last());
            state.model.edit("Paste", level -> state.arranging().paste(level, landed));
            if (!state.shiftDown.get()) {
                state.model.select(landed.places());
                done.accept(true);
            }
        }
    }
}
