package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.FlowMap;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.check.analysis.Refilling;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.SpawnerRule;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.eval.FlowGraph;
import dev.gemwright.engine.rules.grid.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Cells that no new block can get to, in a level that makes new blocks. */
final class NeverRefills {
    private NeverRefills() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        List<XY> cells = analysis.flow().spawns() ? analysis.flow().cells(Refilling.NEVER) : List.of();
        String message = Places.count(cells.size(), "cell stays", "cells stay")
                + " empty once cleared: no new block can fall or slide there.";
        problems.warnAt(cells, "never-refills", message, new Fix("Add spawners", NeverRefills::addSpawners));
    }

    private static Level addSpawners(Level start) {
        Level level = start;
        for (List<XY> neverRefilled = neverRefilled(level);
                !neverRefilled.isEmpty();
                neverRefilled = neverRefilled(level)) {
            FlowGraph flowGraph = new FlowGraph(level.config(), level.cells());
            Geometry geometry = flowGraph.geometry();
            Set<XY> heads = new TreeSet<>(neverRefilled);
            for (XY at : neverRefilled) {
                Arrays.stream(flowGraph.landings(geometry.cell(at))).forEach(to -> heads.remove(geometry.place(to)));
            }
            // With slides, a spawner higher up may feed the rest.
            int top = heads.stream().mapToInt(XY::y).min().orElse(0);
            List<XY> spawners = new ArrayList<>(
                    heads.isEmpty()
                            ? neverRefilled.subList(0, 1)
                            : heads.stream().filter(at -> at.y() == top).toList());
            if (level.config().spawners() == SpawnerRule.MARKED) {
                // Marking any spawner stops the top row from spawning by default, so the present ones are marked too.
                Arrays.stream(flowGraph.spawners()).forEach(cell -> spawners.add(geometry.place(cell)));
            }
            level = Repairs.cells(level, spawners, cell -> cell.toBuilder().spawner(true));
        }
        return level;
    }

    private static List<XY> neverRefilled(Level level) {
        return FlowMap.of(level).cells(Refilling.NEVER);
    }
}
