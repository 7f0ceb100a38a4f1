package dev.gemwright.engine.check;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.Collection;
import java.util.function.UnaryOperator;

/**
 * An edit that removes a problem.
 *
 * @param name a short command, such as "Add spawners"
 */
public record Fix(String name, UnaryOperator<Level> edit) {
    static Fix ofCells(String name, Collection<XY> places, UnaryOperator<PlacedCell.Builder> change) {
        return new Fix(name, level -> Repairs.cells(level, places, cell -> change.apply(cell.toBuilder())));
    }

    static Fix ofBlocks(String name, Collection<XY> places, UnaryOperator<BlockInit.Builder> change) {
        return new Fix(name, level -> Repairs.cells(level, places, cell -> Repairs.withBlock(cell, change)));
    }

    static Fix ofConfig(String name, UnaryOperator<BoardConfig.Builder> change) {
        return new Fix(name, level -> Repairs.config(level, change));
    }

    /** The level without the problem. It must be the level that was checked. */
    public Level apply(Level level) {
        return edit.apply(level);
    }
}
