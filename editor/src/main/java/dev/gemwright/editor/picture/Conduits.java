package dev.gemwright.editor.picture;

import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out which way a conduit leads, which a level does not say: a block keeps its direction through it. */
final class Conduits {
    private Conduits() {}

    /** The directions in which blocks can pass through this conduit; down if there are none. */
    static List<Dir> ways(Picture picture, XY at) {
        List<Dir> ways =
                Stream.of(Dir.values()).filter(dir -> passes(picture, at, dir)).toList();
        return ways.isEmpty() ? List.of(Dir.DOWN) : ways;
    }

    private static boolean passes(Picture picture, XY at, Dir dir) {
        CellState feeder = end(picture, at, -dir.dx(), -dir.dy());
        return feeder != null && feeder.flow().contains(dir) && end(picture, at, dir.dx(), dir.dy()) != null;
    }

    /** The first cell past the conduits in a line, if it can hold a block. */
    private static @Nullable CellState end(Picture picture, XY from, int dx, int dy) {
        for (XY at = from; picture.contains(at); at = at.plus(dx, dy)) {
            CellState state = picture.cell(at).state();
            if (state.ground() != Ground.CONDUIT) {
                return state.kind().holdsBlock() ? state : null;
            }
        }
        return null;
    }
}
