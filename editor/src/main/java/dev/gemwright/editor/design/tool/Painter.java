package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.design.model.CellWords;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.Part;
import dev.gemwright.editor.document.Square;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.XY;
import java.util.Collection;
import java.util.List;

/** Applies the piece in hand to the cells that a tool names, so that painting tools need only be shapes. */
final class Painter {
    private final DesignModel model;

    Painter(DesignModel model) {
        this.model = model;
    }

    /** Previews painting these cells, or erasing them if that is what the stroke does. */
    void apply(Stroke stroke, Collection<XY> cells) {
        Part held = model.hand().part();
        if (stroke.erasing()) {
            Level before = model.committed();
            Part target = before.contains(stroke.first())
                    ? Painting.eraseTarget(Square.of(before, stroke.first()), held)
                    : held;
            model.preview("Erase " + erased(target), level -> Painting.erase(level, cells, target));
        } else {
            model.preview(
                    "Paint " + CellWords.name(held, model.catalogue()), level -> Painting.paint(level, cells, held));
        }
    }

    List<Ghost> ghosts(XY at) {
        Square square = Square.of(model.level(), at);
        Part held = model.hand().part();
        if (!held.fits(square.ground())) {
            return List.of(new Ghost(at, Ghost.Effect.REFUSE, null));
        }
        return List.of(new Ghost(at, Ghost.Effect.PAINT, held.putOn(square).equals(square) ? null : held));
    }

    private String erased(Part target) {
        return switch (target.plane()) {
            case BLOCKS -> "blocks";
            case OVERLAYS -> "overlays";
            case BOARD, LAYERS -> CellWords.name(target, model.catalogue());
        };
    }
}
