package dev.gemwright.engine.properties;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** What a presenter knows of a board: its cells, and the pieces on them. */
final class Picture {
    final int cols;
    final int rows;
    final List<CellState> cells;
    final Block[] blocks;
    final OverlayEntry[] overlays;
    final List<List<CellLayer>> layers = new ArrayList<>();

    Picture(BoardSnapshot snapshot) {
        cols = snapshot.cols();
        rows = snapshot.rows();
        cells = snapshot.cells();
        blocks = snapshot.grid().toArray(new Block[0]);
        overlays = snapshot.overlays().toArray(new OverlayEntry[0]);
        cells.forEach(cell -> layers.add(cell.layers()));
    }

    boolean contains(XY at) {
        return at.x() >= 0 && at.y() >= 0 && at.x() < cols && at.y() < rows;
    }

    int index(XY at) {
        Require.that(contains(at), "the place is on the board", at);
        return at.y() * cols + at.x();
    }

    XY place(int index) {
        return new XY(index % cols, index / cols);
    }

    CellState cell(XY at) {
        return cells.get(index(at));
    }

    Block block(XY at, int id) {
        Block block = blocks[index(at)];
        Require.that(block != null && block.id() == id, "the step names the block that is there", at);
        return block;
    }

    Block take(XY at, int id) {
        Block block = block(at, id);
        blocks[index(at)] = null;
        return block;
    }

    void put(XY at, Block block) {
        Require.that(cell(at).kind().holdsBlock() && blocks[index(at)] == null, "a block lands in a free cell", at);
        blocks[index(at)] = block;
    }

    void change(XY at, int id, UnaryOperator<BlockInit.Builder> change) {
        put(at, Block.of(id, change.apply(take(at, id).init().toBuilder()).build()));
    }

    /** Whether one cell holds the same pieces here as in a snapshot. */
    boolean agrees(int index, BoardSnapshot snapshot) {
        return Objects.equals(blocks[index], snapshot.grid().get(index))
                && Objects.equals(overlays[index], snapshot.overlays().get(index))
                && layers.get(index).equals(snapshot.cells().get(index).layers());
    }
}
