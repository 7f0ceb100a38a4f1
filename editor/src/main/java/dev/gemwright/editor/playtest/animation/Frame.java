package dev.gemwright.editor.playtest.animation;

import dev.gemwright.engine.model.Block;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * One moment of an animation.
 *
 * @param tiles what each cell holds, row by row. A moving block is already in the cell that it is bound for
 * @param actors by id, bottom one first, the blocks that are drawn in a pose, not at rest; some have left the board
 * @param effects what is drawn over the board
 * @param tally the numbers so far
 */
public record Frame(List<Tile> tiles, Map<Integer, Actor> actors, List<Consumer<Pen>> effects, Tally tally) {
    /** A block in a pose. */
    public record Actor(Block block, Pose pose) {}
}
