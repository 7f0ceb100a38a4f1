package dev.gemwright.editor.design.board;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.design.tool.Ghost;
import dev.gemwright.editor.design.tool.Stroke;
import dev.gemwright.editor.design.tool.Tool;
import dev.gemwright.editor.design.tool.Toolbox;
import dev.gemwright.editor.tools.CellEdge;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** Turns presses and drags, in cells, into strokes of the active tool. Holds no controls. */
public final class BoardPointer {
    /** The place under the pointer, on the board or off it; whether Alt is held; and the edge that a click would work on. */
    public record Hover(XY at, boolean altDown, Optional<CellEdge> edge) {}

    private record Drag(Tool tool, Stroke stroke) {}

    private static final Hover AWAY = new Hover(new XY(-1, -1), false, Optional.empty());

    private final DesignModel model;
    private final Toolbox toolbox;
    private final ReadOnlyObjectWrapper<Hover> hover = new ReadOnlyObjectWrapper<>(AWAY);
    private @Nullable Drag drag;

    /** Where in its cell the mouse is; null while the keys move the pointer. */
    private @Nullable Point2D point;

    public BoardPointer(DesignModel model, Toolbox toolbox) {
        this.model = model;
        this.toolbox = toolbox;
        toolbox.shiftDownProperty().addListener((property, before, now) -> {
            if (drag != null) {
                carryOn(drag);
            }
        });
    }

    public ReadOnlyObjectProperty<Hover> hoverProperty() {
        return hover.getReadOnlyProperty();
    }

    /** The cell under the pointer, hole or not. */
    public Optional<XY> cell() {
        return Optional.of(hover.get().at()).filter(model.level()::contains);
    }

    /** Ends the stroke, if there is one, as one undo step. */
    public void release() {
        Drag ended = drag;
        drag = null;
        if (ended != null) {
            ended.tool().release(ended.stroke());
            model.commit();
        }
    }

    List<Ghost> ghosts() {
        return cell().map(this::ghostsAt).orElse(List.of());
    }

    /** Follows the mouse to a point, in cells from the board's top left corner. */
    void moveTo(Point2D to, boolean altDown) {
        point = to;
        hoverOver(new XY((int) Math.floor(to.getX()), (int) Math.floor(to.getY())), altDown);
    }

    /** Follows the keys to a cell. */
    void moveTo(XY at, boolean altDown) {
        point = null;
        hoverOver(at, altDown);
    }

    private void hoverOver(XY at, boolean altDown) {
        if (drag != null
                && (!drag.stroke().last().equals(at)
                        || drag.tool().edge(drag.stroke()).isPresent())) {
            carryOn(new Drag(drag.tool(), drag.stroke().to(at, point)));
        }
        Hover now = new Hover(at, altDown, toolbox.active(altDown).edge(Stroke.at(at, point, false)));
        if (!now.equals(hover.get())) {
            hover.set(now);
        }
    }

    void setAltDown(boolean altDown) {
        hoverOver(hover.get().at(), altDown);
    }

    void exit() {
        hover.set(AWAY);
    }

    /** Starts a stroke where the pointer is. */
    void press(boolean erasing) {
        release();
        model.commit();
        Drag started = new Drag(
                toolbox.active(hover.get().altDown()), Stroke.at(hover.get().at(), point, erasing));
        started.tool().press(started.stroke());
        carryOn(started);
    }

    /** Takes back the stroke being made; false if there is none. */
    boolean cancel() {
        if (drag == null) {
            return false;
        }
        drag.tool().cancel();
        drag = null;
        model.cancel();
        return true;
    }

    private void carryOn(Drag next) {
        drag = next;
        next.tool().drag(next.stroke());
    }

    private List<Ghost> ghostsAt(XY at) {
        Stroke click = Stroke.at(at, point, false);
        if (drag == null) {
            return toolbox.active(hover.get().altDown()).ghosts(click);
        }
        if (drag.tool().edge(drag.stroke()).isPresent()) {
            return List.of();
        }
        return drag.stroke().erasing()
                ? List.of(Ghost.on(at, Ghost.Effect.ERASE))
                : drag.tool().ghosts(click);
    }
}
