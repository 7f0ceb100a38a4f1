package dev.gemwright.engine.board;

import dev.gemwright.engine.model.Orientation;
import dev.gemwright.engine.model.XY;
import java.util.List;

/**
 * Three or more cells of one colour in a straight line.
 *
 * @param cells its cells, from the left or the top
 * @param orientation {@link Orientation#H} or {@link Orientation#V}
 */
public record Run(List<XY> cells, Orientation orientation) {
    /** Copies the cells. */
    public Run {
        cells = List.copyOf(cells);
    }
}
