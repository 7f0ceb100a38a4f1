package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.OverlayEntry;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What rests on one cell.
 *
 * @param state its layers, walls, item and cannon
 */
public record CellPieces(@Nullable Block block, @Nullable OverlayEntry overlay, CellState state) {
    /** The cells of a board, row by row. */
    public static List<CellPieces> allOf(BoardSnapshot board) {
        return IntStream.range(0, board.cells().size())
                .mapToObj(i -> new CellPieces(
                        board.grid().get(i),
                        board.overlays().get(i),
                        board.cells().get(i)))
                .toList();
    }

    /** The layers, the top one last. */
    public List<CellLayer> layers() {
        return state.layers();
    }

    CellPieces withBlock(@Nullable Block other) {
        return new CellPieces(other, overlay, state);
    }

    CellPieces withOverlay(@Nullable OverlayEntry other) {
        return new CellPieces(block, other, state);
    }

    CellPieces withLayers(List<CellLayer> others) {
        return new CellPieces(block, overlay, state.toBuilder().layers(others).build());
    }

    /** With all of this state but its layers. */
    CellPieces withFittings(CellState other) {
        return new CellPieces(block, overlay, other).withLayers(layers());
    }
}
