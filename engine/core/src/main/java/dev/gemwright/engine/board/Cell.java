package dev.gemwright.engine.board;

import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.CellKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A live view of one cell of a board. Its properties are described in {@link CellState}. Setters resolve nothing. */
public final class Cell {
    private final Edits edits;
    private final int index;

    Cell(Edits edits, int index) {
        this.edits = edits;
        this.index = index;
    }

    /** The cell as it is now, as a value. */
    public CellState state() {
        return edits.cellState(index);
    }

    /**
     * Changes the whole cell at once. One that becomes a hole or a conduit loses its block, overlay and layers.
     *
     * @throws BoardException if a portal leads off the board, a layer is out of range or two belts would feed one cell
     */
    public void setState(CellState state) {
        edits.setCell(index, state);
    }

    public CellKind kind() {
        return state().kind();
    }

    /** A cell that becomes a conveyor runs right until {@link #setConveyor} says otherwise. */
    public void setKind(CellKind kind) {
        if (kind != kind()) {
            setGround(Ground.of(kind));
        }
    }

    public @Nullable Dir conveyor() {
        return state().conveyor();
    }

    /** Makes the cell a conveyor that runs this way. */
    public void setConveyor(Dir dir) {
        setGround(Ground.belt(dir));
    }

    public List<Dir> flow() {
        return state().flow();
    }

    public void setFlow(List<Dir> flow) {
        setState(state().toBuilder().flow(flow).build());
    }

    public @Nullable XY portal() {
        return state().portal();
    }

    public void setPortal(@Nullable XY to) {
        setState(state().toBuilder().portal(to).build());
    }

    public boolean spawner() {
        return state().spawner();
    }

    public void setSpawner(boolean spawner) {
        setState(state().toBuilder().spawner(spawner).build());
    }

    public boolean exit() {
        return state().exit();
    }

    public void setExit(boolean exit) {
        setState(state().toBuilder().exit(exit).build());
    }

    public List<CellLayer> layers() {
        return state().layers();
    }

    public void setLayers(List<CellLayer> layers) {
        edits.setLayers(index, layers);
    }

    private void setGround(Ground ground) {
        setState(state().toBuilder().ground(ground).build());
    }
}
