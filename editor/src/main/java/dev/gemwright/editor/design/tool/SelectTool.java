package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.tools.Bodies;
import dev.gemwright.editor.tools.Body;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.Transform;
import dev.gemwright.engine.model.XY;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Selects a rectangle, or moves the selection if the drag starts on it. */
final class SelectTool implements Tool {
    private final ToolState state;
    private final DesignModel model;
    private Set<XY> before = Set.of();
    private Set<XY> withBodies = Set.of();
    private boolean adding;

    SelectTool(ToolState state) {
        this.state = state;
        model = state.model;
    }

    @Override
    public Info info() {
        String tooltip = "Drag to select; Shift adds, the right button takes away. Drag the selection to move it";
        return new Info("select", "Select", tooltip, MaterialDesignS.SELECT_DRAG, "S");
    }

    @Override
    public List<Ghost> ghosts(Stroke click) {
        return state.selected().contains(click.last()) ? List.of() : Ghost.all(click.trail(), Ghost.Effect.PAINT);
    }

    @Override
    public void press(Stroke stroke) {
        before = model.selection();
        withBodies = state.selected();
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
        // The inspector shows a large block on the cell that holds it. A second click selects any other of its cells.
        boolean click = box.size() == 1 && !adding && !stroke.erasing();
        Optional<Body> large = click && !state.locks().has(Plane.BLOCKS)
                ? new Bodies(model.level()).on(box.get(0), Plane.BLOCKS)
                : Optional.empty();
        large.map(body -> List.of(body.at())).orElse(box).forEach(stroke.erasing() ? cells::remove : cells::add);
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
        return !adding && !stroke.erasing() && withBodies.contains(stroke.first());
    }
}
