package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.Transform;
import dev.gemwright.engine.model.XY;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Selects a rectangle, or moves the selection if the drag starts on it. */
final class SelectTool implements Tool {
    private final ToolState state;
    private final DesignModel model;
    private Set<XY> before = Set.of();
    private boolean adding;

    SelectTool(ToolState state) {
        this.state = state;
        model = state.model;
    }

    @Override
    public Info info() {
        return new Info(
                "select",
                "Select",
                "Drag to select; Shift adds, the right button takes away. Drag the selection to move it",
                MaterialDesignS.SELECT_DRAG,
                "S");
    }

    @Override
    public List<Ghost> ghosts(XY at) {
        return model.selection().contains(at) ? List.of() : List.of(new Ghost(at, Ghost.Effect.PAINT, null));
    }

    @Override
    public void press(Stroke stroke) {
        before = model.selection();
        adding = state.shiftDown.get();
    }

    @Override
    public void drag(Stroke stroke) {
        if (moves(stroke)) {
            Transform shift = Transform.shift(stroke.first(), stroke.last());
            model.preview("Move cells", level -> state.arranging().move(level, before, shift));
            model.select(shift.places(before));
            return;
        }
        Set<XY> cells = new HashSet<>(adding || stroke.erasing() ? before : Set.of());
        List<XY> box = state.misses(stroke)
                ? List.of()
                : Box.around(state.corners(stroke)).cells();
        box.forEach(stroke.erasing() ? cells::remove : cells::add);
        model.select(cells);
    }

    @Override
    public void release(Stroke stroke) {
        if (moves(stroke) && stroke.trail().size() == 1) {
            model.select(stroke.trail());
        }
    }

    @Override
    public void cancel() {
        model.select(before);
    }

    private boolean moves(Stroke stroke) {
        return !adding && !stroke.erasing() && before.contains(stroke.first());
    }
}
