package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.tools.Arranging;
import dev.gemwright.editor.tools.Bodies;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.BrushSettings;
import dev.gemwright.editor.tools.CellEdge;
import dev.gemwright.editor.tools.Locks;
import dev.gemwright.editor.tools.Mirror;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** What all the tools share. */
final class ToolState {
    /** How near to a wall, in cells, the mouse must be to mean the wall and not the cell. */
    private static final double WALL_REACH = 0.17;

    final DesignModel model;
    final ObjectProperty<Mirror> mirror = new SimpleObjectProperty<>(Mirror.OFF);
    final BooleanProperty shiftDown = new SimpleBooleanProperty();

    /** Why the last thing asked for was not done, or what it did besides; empty if there is nothing to say. */
    final StringProperty hint = new SimpleStringProperty("");

    /** A command that edits cells runs this first, or the rest of a drag would work on cells that have gone. */
    Runnable endStroke = () -> {};

    ToolState(DesignModel model) {
        this.model = model;
    }

    Locks locks() {
        return new Locks(model.lockedPlanes());
    }

    BrushSettings brush() {
        return new BrushSettings(mirror.get(), locks());
    }

    Arranging arranging() {
        return new Arranging(mirror.get(), locks());
    }

    /** The selection, with the rest of each body on it. */
    Set<XY> selected() {
        return model.selection().isEmpty() ? Set.of() : new Bodies(model.level()).whole(model.selection(), locks());
    }

    /** The edge that the mouse was pressed on, if it has a wall that is not locked. */
    Optional<CellEdge> wallUnder(Stroke stroke) {
        return stroke.points().stream()
                .findFirst()
                .filter(point -> EdgeRoute.distance(point) < WALL_REACH && !locks().has(Plane.BOARD))
                .map(EdgeRoute::nearest)
                .filter(edge -> edge.wallIn(model.committed()).isPresent());
    }

    /** The ghost of taking a part from a cell: over all of its body, if it is one. */
    Ghost ghostOf(XY at, Part part, Ghost.Effect effect) {
        return new Bodies(model.level())
                .behind(at, part)
                .map(body -> new Ghost(body.box(), effect, null))
                .orElse(Ghost.on(at, effect));
    }

    /** The same effect on an edge and on its images. */
    List<Ghost> ghostsOf(CellEdge edge, Ghost.Effect effect, Wall wall) {
        return Lists.mapped(mirror.get().edges(model.level(), List.of(edge)), image -> Ghost.on(image, effect, wall));
    }

    /** A rectangle's corners for a stroke, which may have left the board. */
    List<XY> corners(Stroke stroke) {
        Box board = Box.of(model.level());
        return List.of(board.nearest(stroke.first()), board.nearest(stroke.last()));
    }

    /** Whether the rectangle of a stroke lies wholly beside the board. */
    boolean misses(Stroke stroke) {
        XY corner = corners(stroke).get(0);
        return !Box.around(List.of(stroke.first(), stroke.last()))
                .nearest(corner)
                .equals(corner);
    }
}
