package dev.gemwright.engine.properties;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.Change;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What a presenter knows of a board: its cells, and the pieces on them. */
final class Picture {
    final int cols;
    final int rows;
    final List<CellState> cells;
    private final boolean hasLargeBlocks;
    final Block[] blocks;
    final OverlayEntry[] overlays;
    final List<List<CellLayer>> layers = new ArrayList<>();

    Picture(BoardSnapshot snapshot) {
        cols = snapshot.cols();
        rows = snapshot.rows();
        cells = new ArrayList<>(snapshot.cells());
        blocks = snapshot.grid().toArray(new Block[0]);
        hasLargeBlocks = Arrays.stream(blocks)
                .anyMatch(block -> block != null && block.init().isLarge());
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

    /** The block that covers a cell, whatever its size, or null. */
    Block covering(int index) {
        XY at = place(index);
        for (int corner = index; corner >= 0 && hasLargeBlocks; corner--) {
            Block block = blocks[corner];
            XY from = place(corner);
            if (block != null
                    && at.x() >= from.x()
                    && at.x() < from.x() + block.init().width()
                    && at.y() < from.y() + block.init().height()) {
                return block;
            }
        }
        return blocks[index];
    }

    /** Whether a block could step between two neighbours, by either way round a corner. */
    boolean isOpen(XY from, XY to) {
        if (!contains(from) || !contains(to)) {
            return true;
        }
        if (from.x() != to.x() && from.y() != to.y()) {
            return Stream.of(new XY(from.x(), to.y()), new XY(to.x(), from.y()))
                    .anyMatch(corner -> isOpen(from, corner) && isOpen(corner, to));
        }
        CellState first = cells.get(Math.min(index(from), index(to)));
        return (from.y() == to.y() ? first.wallRight() : first.wallBelow()) == null;
    }

    /** Takes over a piece or a cell's fittings. */
    void set(Change change) {
        if (change instanceof Change.BlockSet set) {
            Block old = covering(index(set.at()));
            Arrays.setAll(blocks, cell -> blocks[cell] == old ? null : blocks[cell]);
            blocks[index(set.at())] = set.block();
        } else if (change instanceof Change.OverlaySet set) {
            overlays[index(set.at())] = set.overlay();
        } else if (change instanceof Change.LayersSet set) {
            layers.set(index(set.at()), set.layers());
        } else if (change instanceof Change.Fittings set) {
            cells.set(index(set.at()), set.cell());
        }
    }

    void put(XY at, Block block) {
        Require.that(cell(at).kind().holdsBlock() && covering(index(at)) == null, "a block lands in a free cell", at);
        blocks[index(at)] = block;
    }

    void change(XY at, int id, UnaryOperator<BlockInit.Builder> change) {
        blocks[index(at)] =
                Block.of(id, change.apply(block(at, id).init().toBuilder()).build());
    }

    /** Whether one cell holds the same pieces here as in a snapshot. */
    boolean agrees(int index, BoardSnapshot snapshot) {
        return Objects.equals(blocks[index], snapshot.grid().get(index))
                && Objects.equals(overlays[index], snapshot.overlays().get(index))
                && layers.get(index).equals(snapshot.cells().get(index).layers());
    }
}
