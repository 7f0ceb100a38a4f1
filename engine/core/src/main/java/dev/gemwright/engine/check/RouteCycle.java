package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.eval.FlowGraph;
import dev.gemwright.engine.rules.grid.Geometry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Flows and portals that lead a block back to where it was. */
final class RouteCycle {
    private RouteCycle() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        for (List<XY> loop : loops(analysis.flowGraph)) {
            String message = "Flows or portals lead round in a loop of " + loop.size()
                    + " cells, so blocks there circle instead of coming to rest.";
            problems.warnAt(loop, "route-cycle", message, new Fix("Break the loop", level -> breakLoop(level, loop)));
        }
    }

    /** A loop needs a step that does not go down. Portals go first, since one is often all that is wrong. */
    private static Level breakLoop(Level start, List<XY> cells) {
        Level level = start;
        while (true) {
            Set<XY> loop = loops(new FlowGraph(level.config(), level.cells())).stream()
                    .filter(found -> !Collections.disjoint(new HashSet<>(found), cells))
                    .flatMap(List::stream)
                    .collect(Collectors.toSet());
            if (loop.isEmpty()) {
                return level;
            }
            List<XY> portals = Places.where(level.cells(), cell -> loop.contains(cell.at()) && leadsBack(cell));
            level = portals.isEmpty()
                    ? Repairs.cells(level, loop, RouteCycle::flowingDown)
                    : Repairs.cells(level, portals, cell -> cell.toBuilder().portal(null));
        }
    }

    private static boolean leadsBack(PlacedCell cell) {
        XY portal = cell.portal();
        return portal != null && portal.y() <= cell.at().y();
    }

    private static PlacedCell.Builder flowingDown(PlacedCell cell) {
        List<Dir> down = cell.flow().stream().filter(dir -> dir.dy() > 0).toList();
        return cell.toBuilder().flow(down.isEmpty() && !cell.flow().isEmpty() ? CellState.DEFAULT_FLOW : down);
    }

    /** The strongly connected parts of the routes, by Kosaraju's method. */
    private static List<List<XY>> loops(FlowGraph flowGraph) {
        Geometry geometry = flowGraph.geometry();
        Map<Integer, List<Integer>> feeders = new HashMap<>();
        for (int cell = 0; cell < geometry.size(); cell++) {
            for (int to : flowGraph.landings(cell)) {
                feeders.computeIfAbsent(to, unused -> new ArrayList<>()).add(cell);
            }
        }
        List<List<XY>> loops = new ArrayList<>();
        BitSet taken = new BitSet();
        for (int first : lastFinishedFirst(flowGraph)) {
            List<XY> part = new ArrayList<>();
            for (Deque<Integer> open = new ArrayDeque<>(List.of(first)); !open.isEmpty(); ) {
                int cell = open.pop();
                if (!taken.get(cell)) {
                    taken.set(cell);
                    part.add(geometry.place(cell));
                    open.addAll(feeders.getOrDefault(cell, List.of()));
                }
            }
            if (part.size() > 1) {
                loops.add(part.stream().sorted().toList());
            }
        }
        loops.sort(Comparator.comparing(loop -> loop.get(0)));
        return loops;
    }

    private static Deque<Integer> lastFinishedFirst(FlowGraph flowGraph) {
        int size = flowGraph.geometry().size();
        Deque<Integer> finished = new ArrayDeque<>();
        Deque<Integer> path = new ArrayDeque<>();
        BitSet seen = new BitSet();
        for (int root = 0; root < size; root = seen.nextClearBit(root)) {
            seen.set(root);
            path.push(root);
            while (!path.isEmpty()) {
                int next = Arrays.stream(flowGraph.landings(path.element()))
                        .filter(to -> !seen.get(to))
                        .findFirst()
                        .orElse(Geometry.NOWHERE);
                if (next == Geometry.NOWHERE) {
                    finished.push(path.pop());
                } else {
                    seen.set(next);
                    path.push(next);
                }
            }
        }
        return finished;
    }
}
