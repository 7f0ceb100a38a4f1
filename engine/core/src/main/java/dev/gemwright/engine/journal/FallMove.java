package dev.gemwright.engine.journal;

import dev.gemwright.engine.model.XY;
import java.util.List;

/**
 * A block's journey within one step.
 *
 * @param blockId the block
 * @param from the cell that it left
 * @param to the cell where it rests
 * @param path every cell on its way, {@code from} and {@code to} included; a portal is a jump between two of them
 */
public record FallMove(int blockId, XY from, XY to, List<XY> path) {}
