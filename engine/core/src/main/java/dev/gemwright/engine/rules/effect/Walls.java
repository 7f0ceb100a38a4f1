package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.rules.grid.Bands;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.RulesListener;
import java.util.ArrayList;

/** Damages the walls that have hp. */
final class Walls {
    private final Grid grid;
    private final RulesListener listener;
    private final int[] cells;

    Walls(Grid grid, RulesListener listener) {
        this.grid = grid;
        this.listener = listener;
        cells = new int[grid.geometry.size];
    }

    /** Takes one hp from each wall that has one of these cells on either side. */
    void damage(CellSet hit) {
        Bands bands = grid.geometry.bands;
        int count = 0;
        for (int band = 0; band < bands.count && grid.topology.hasWalls; band++) {
            for (long mask = grid.topology.wallsRight.mask(band) | grid.topology.wallsBelow.mask(band);
                    mask != 0;
                    mask &= mask - 1) {
                int cell = bands.first(band, mask);
                if (isDamaged(cell, Dir.RIGHT, hit) || isDamaged(cell, Dir.DOWN, hit)) {
                    cells[count++] = cell;
                }
            }
        }
        if (count > 0) {
            damage(hit, count);
        }
    }

    private void damage(CellSet hit, int count) {
        grid.cells = new ArrayList<>(grid.cells);
        boolean opened = false;
        for (int i = 0; i < count; i++) {
            opened |= damage(cells[i], Dir.RIGHT, hit);
            opened |= damage(cells[i], Dir.DOWN, hit);
        }
        if (opened) {
            grid.reroute(grid.cells);
        }
    }

    /** Returns whether the wall is gone by it. */
    private boolean damage(int cell, Dir side, CellSet hit) {
        if (!isDamaged(cell, side, hit)) {
            return false;
        }
        int hp = hp(cell, side) - 1;
        Wall left = hp == 0 ? null : Wall.of(hp);
        CellState.Builder changed = grid.cells.get(cell).toBuilder();
        grid.cells.set(cell, (side == Dir.RIGHT ? changed.wallRight(left) : changed.wallBelow(left)).build());
        listener.wallDamaged(cell, side);
        return left == null;
    }

    private boolean isDamaged(int cell, Dir side, CellSet hit) {
        int other = grid.geometry.step(cell, side);
        return hp(cell, side) > 0 && (hit.has(cell) || (other != Geometry.NOWHERE && hit.has(other)));
    }

    /** 0 where there is nothing to break. */
    private int hp(int cell, Dir side) {
        Wall wall = side == Dir.RIGHT
                ? grid.cells.get(cell).wallRight()
                : grid.cells.get(cell).wallBelow();
        Integer hp = wall == null ? null : wall.hp();
        return hp == null ? 0 : hp;
    }
}
