package dev.gemwright.engine.journal;

import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.XY;
import java.util.List;

/**
 * A new block's way onto the board. Walk its path at the speed of the falling blocks.
 *
 * @param block the block
 * @param column the column of its spawner
 * @param entry its spawner
 * @param to the cell where it rests
 * @param drop the steps in its path
 * @param stack how many blocks entered by this spawner before it in this step
 * @param path every cell on its way. It starts {@code stack + 1} cells above {@code entry}, where the block waits
 *     unseen, so that blocks from one spawner keep a cell apart
 */
public record RefillSpawn(Block block, int column, XY entry, XY to, int drop, int stack, List<XY> path) {}
