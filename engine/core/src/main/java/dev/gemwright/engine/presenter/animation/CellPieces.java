package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.OverlayEntry;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The pieces that rest on one cell; the top layer is the last. */
public record CellPieces(@Nullable Block block, @Nullable OverlayEntry overlay, List<CellLayer> layers) {
    /** The cells of a board, row by row. */
    public static List<CellPieces> allOf(BoardSnapshot board) {
        return IntStream.range(0, board.cells().size())
                .mapToObj(i -> new CellPieces(
                        board.grid().get(i),
                        board.overlays().get(i),
                        board.cells().get(i).layers()))
                .toList();
    }

    CellPieces withBlock(@Nullable Block other) {
        return new CellPieces(other, overlay, layers);
    }

    CellPieces withOverlay(@Nullable OverlayEntry other) {
        return new CellPieces(block, other, layers);
    }

    CellPieces withLayers(List<CellLayer> others) {
        return new CellPieces(block, overlay, others);
    }
}
