package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.model.XY;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Belt cells that are part of no belt. */
final class IdleBelt {
    private IdleBelt() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        BitSet running = new BitSet();
        analysis.flowGraph.belts().forEach(belt -> Arrays.stream(belt).forEach(running::set));
        List<XY> cells = Places.all(analysis.level)
                .filter(at -> analysis.level.ground(at).belt() != null && !running.get(analysis.geometry.cell(at)))
                .toList();
        String message = Places.count(cells.size(), "belt cell moves", "belt cells move")
                + " nothing: a belt needs two cells, one pointing at the other.";
        problems.warnAt(cells, "idle-belt", message, Repairs.floor("Turn into floor", cells));
    }
}
