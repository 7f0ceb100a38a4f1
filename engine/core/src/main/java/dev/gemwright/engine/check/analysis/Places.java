package dev.gemwright.engine.check.analysis;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists and counts cells. */
public final class Places {
    private Places() {}

    /** Every place of a level whose size is in range, in row order. */
    public static Stream<XY> all(Level level) {
        int cols = level.config().cols();
        return IntStream.range(0, cols * level.config().rows()).mapToObj(cell -> new XY(cell % cols, cell / cols));
    }

    public static List<XY> where(List<PlacedCell> cells, Predicate<PlacedCell> test) {
        return cells.stream().filter(test).map(PlacedCell::at).toList();
    }

    /** The places of the rectangle that has this top left corner, in row order. */
    public static List<XY> covered(XY corner, int width, int height) {
        return IntStream.range(0, width * height)
                .mapToObj(i -> corner.plus(i % width, i / width))
                .toList();
    }

    /** The count, then the words for one or for many: "1 cell is", "3 cells are". */
    public static String count(long count, String one, String many) {
        return count + " " + (count == 1 ? one : many);
    }
}
