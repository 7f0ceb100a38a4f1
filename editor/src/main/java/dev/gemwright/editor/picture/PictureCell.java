package dev.gemwright.editor.picture;

import dev.gemwright.editor.art.builtin.Marker;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.OverlayEntry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stays put on one cell of a {@link Picture}: everything but the block. */
public final class PictureCell {
    private CellState state;
    private @Nullable OverlayEntry overlay;
    private @Nullable Marker start;

    PictureCell(CellState state) {
        this.state = state;
    }

    /** The ground, flow, portal, spawner, exit and layers. */
    public CellState state() {
        return state;
    }

    public void setState(CellState state) {
        this.state = state;
    }

    /** The layers, the top one last. */
    public List<CellLayer> layers() {
        return state.layers();
    }

    public @Nullable OverlayEntry overlay() {
        return overlay;
    }

    public void setOverlay(@Nullable OverlayEntry overlay) {
        this.overlay = overlay;
    }

    /** {@link Marker#DEALT} or {@link Marker#EMPTY} on a level's cell that has no placed block; else null. */
    public @Nullable Marker start() {
        return start;
    }

    public void setStart(@Nullable Marker start) {
        this.start = start;
    }
}
