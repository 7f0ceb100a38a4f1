package dev.gemwright.engine.check;

import dev.gemwright.engine.board.MatchGroup;
import dev.gemwright.engine.board.MatchScanGrid;
import dev.gemwright.engine.board.Matches;
import dev.gemwright.engine.board.Run;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.eval.FlowGraph;
import java.util.ArrayList;
import java.util.List;

/** Placed blocks that match before the first move. */
final class StartMatch {
    private record Placed(FlowGraph flowGraph, int cols, int rows) implements MatchScanGrid {
        @Override
        public int matchColorAt(int x, int y) {
            return flowGraph.matchKey(flowGraph.geometry().cell(x, y));
        }
    }

    private StartMatch() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        MergeRules merge = analysis.config.merge();
        // Elsewhere a match waits until the player picks it.
        if (analysis.config.preset() != Preset.MATCH3 || (merge != null && merge.style() == MergeStyle.LEVEL_ALL)) {
            return;
        }
        List<XY> cells = groups(analysis.flowGraph, analysis.config).stream()
                .flatMap(group -> group.cells().stream())
                .toList();
        String message = cells.size()
                + " placed blocks already match, and will go off with the first move, wherever it is made.";
        problems.warnAt(cells, "start-match", message, new Fix("Break up the matches", StartMatch::breakUp));
    }

    /** Leaves as few colours as it can to the deal, which avoids matches. */
    private static Level breakUp(Level start) {
        Level level = start;
        while (true) {
            List<XY> cells = new ArrayList<>();
            for (MatchGroup group : groups(new FlowGraph(level.config(), level.cells()), level.config())) {
                if (group.square()) {
                    cells.add(group.cells().get(0));
                }
                for (Run run : group.runs()) {
                    for (int i = 2; i < run.cells().size(); i += 3) {
                        cells.add(run.cells().get(i));
                    }
                }
            }
            if (cells.isEmpty()) {
                return level;
            }
            level = Repairs.cells(level, cells, cell -> Repairs.withBlock(cell, block -> block.color(null)));
        }
    }

    private static List<MatchGroup> groups(FlowGraph flowGraph, BoardConfig config) {
        return Matches.findMatchGroups(new Placed(flowGraph, config.cols(), config.rows()), config.squareMatch());
    }
}
