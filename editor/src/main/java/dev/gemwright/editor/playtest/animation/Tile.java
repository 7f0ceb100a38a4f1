package dev.gemwright.editor.playtest.animation;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.OverlayEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The pieces that rest on one cell; the top layer is the last. */
public record Tile(@Nullable Block block, @Nullable OverlayEntry overlay, List<CellLayer> layers) {
    /** The tiles of a board, row by row. */
    public static List<Tile> allOf(BoardSnapshot board) {
        return IntStream.range(0, board.cells().size())
                .mapToObj(i -> new Tile(
                        board.grid().get(i),
                        board.overlays().get(i),
                        board.cells().get(i).layers()))
                .toList();
    }

    Tile withBlock(@Nullable Block other) {
        return new Tile(other, overlay, layers);
    }

    Tile withOverlay(@Nullable OverlayEntry other) {
        return new Tile(block, other, layers);
    }

    /** A copy whose overlay has this hp, or is gone at 0. */
    Tile withOverlayHp(int hp) {
        return withOverlay(hp == 0 ? null : Objects.requireNonNull(overlay).withHp(hp));
    }

    /** A copy whose top layer has this hp, or is gone at 0. */
    Tile withLayerHp(int hp) {
        List<CellLayer> left = new ArrayList<>(layers);
        CellLayer top = left.remove(left.size() - 1);
        if (hp > 0) {
            left.add(top.withHp(hp));
        }
        return new Tile(block, overlay, List.copyOf(left));
    }
}
