package dev.gemwright.engine.journal;

import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Orientation;
import dev.gemwright.engine.model.XY;
import java.util.List;

/**
 * One match, as it was before its hits landed.
 *
 * @param shape its shape
 * @param length the number of its cells
 * @param orientation the way it lies
 * @param color its colour
 * @param cells its cells, row by row
 * @param blocks the block of each cell
 * @param pivot where its special or fused block appears
 * @param overlays the overlays on its cells
 * @param layers the layers under its cells
 * @param chainDepth the round, from 0
 * @param cause what brought it about
 */
public record MatchEvent(
        MatchShape shape,
        int length,
        Orientation orientation,
        int color,
        List<XY> cells,
        List<Block> blocks,
        XY pivot,
        List<Cover> overlays,
        List<Cover> layers,
        int chainDepth,
        Cause cause) {
    /** An overlay or a layer on a matched cell. */
    public record Cover(XY at, String kind, int hp) {}

    /** What brought a match about. */
    public enum Cause implements Keyword {
        /** The first round of a player's move. */
        MOVE,
        /** A later round, or the turn tick. */
        CASCADE,
        /** The first round of an action. */
        ACTION
    }
}
