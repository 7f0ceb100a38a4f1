package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.tools.CellEdge;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Wall;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Takes the topmost part from every cell that the pointer crosses, once per stroke. A stroke from a wall takes walls. */
record EraserTool(ToolState state) implements Tool {

    @Override
    public Info info() {
        return new Info("eraser", "Eraser", "Take the top piece off each cell", MaterialDesignE.ERASER, "E");
    }

    @Override
    public List<Ghost> ghosts(Stroke click) {
        Level level = state.model.level();
        return edge(click)
                .map(edge -> state.ghostsOf(edge, Ghost.Effect.ERASE, Wall.LASTING))
                .orElseGet(() -> Lists.mapped(
                        state.mirror.get().places(level, click.trail()),
                        at -> state.ghostOf(at, state.brush().parts(level, at).get(0), Ghost.Effect.ERASE)));
    }

    @Override
    public Optional<CellEdge> edge(Stroke stroke) {
        return state.wallUnder(stroke);
    }

    @Override
    public void drag(Stroke stroke) {
        boolean walls = edge(stroke).isPresent();
        state.model.preview(
                "Erase",
                level -> walls
                        ? state.brush().setWalls(level, EdgeRoute.along(stroke.points()), null)
                        : state.brush().peel(level, stroke.trail()));
    }
}
