package dev.gemwright.editor.design.board;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.design.tool.Ghost;
import dev.gemwright.editor.design.tool.Stroke;
import dev.gemwright.editor.design.tool.Tool;
import dev.gemwright.editor.design.tool.Toolbox;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Turns presses and drags, in cells, into strokes of the active tool. Holds no controls. */
public final class BoardPointer {
    /** The place under the pointer, on the board or off it, and whether Alt is held. */
    public record Hover(XY at, boolean altDown) {}

    private record Drag(Tool tool, Stroke stroke) {}

    private static final Hover AWAY = new Hover(new XY(-1, -1), false);

    private final DesignModel model;
    private final Toolbox toolbox;
    private final ReadOnlyObjectWrapper<Hover> hover = new ReadOnlyObjectWrapper<>(AWAY);
    private @Nullable Drag drag;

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

    void moveTo(XY at, boolean altDown) {
        if (drag != null && !drag.stroke().last().equals(at)) {
            carryOn(new Drag(drag.tool(), drag.stroke().to(at)));
        }
        Hover now = new Hover(at, altDown);
        if (!now.equals(hover.get())) {
            hover.set(now);
        }
    }

    void setAltDown(boolean altDown) {
        moveTo(hover.get().at(), altDown);
    }

    void exit() {
        hover.set(AWAY);
    }

    void press(XY at, boolean erasing, boolean altDown) {
        release();
        model.commit();
        moveTo(at, altDown);
        Drag started = new Drag(toolbox.active(altDown), new Stroke(List.of(at), erasing));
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
        if (drag == null) {
            return toolbox.active(hover.get().altDown()).ghosts(at);
        }
        return drag.stroke().erasing()
                ? List.of(new Ghost(at, Ghost.Effect.ERASE, null))
                : drag.tool().ghosts(at);
    }
}
