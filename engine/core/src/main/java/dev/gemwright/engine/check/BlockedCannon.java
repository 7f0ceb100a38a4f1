package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.Feed;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.check.analysis.Refilling;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.eval.FlowGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Cannons that nothing can leave, and those that have nothing to give. */
final class BlockedCannon {
    private BlockedCannon() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        if (analysis.level.cells().stream().allMatch(cell -> cell.cannon() == null)) {
            return;
        }
        Map<XY, List<Feed>> feeds = Stream.concat(
                        analysis.flow().feeds().stream(), analysis.flow().laterFeeds().stream())
                .collect(Collectors.groupingBy(Feed::from));
        List<XY> blocked = new ArrayList<>();
        List<XY> empty = new ArrayList<>();
        for (PlacedCell cell : analysis.level.cells()) {
            Cannon cannon = cell.cannon();
            if (cannon == null || analysis.config.refill() == Refill.NONE) {
                continue;
            }
            if (!hasWayOut(analysis, cell.at(), feeds.getOrDefault(cell.at(), List.of()))) {
                blocked.add(cell.at());
            } else if (cannon.only()
                    && cannon.drops().isEmpty()
                    && cannon.queue().isEmpty()) {
                empty.add(cell.at());
            }
        }
        String message = "Nothing can leave " + Places.count(blocked.size(), "cannon", "cannons")
                + ": no block can fall or slide on from there.";
        problems.warnAt(blocked, "blocked-cannon", message, removal(blocked));
        String cannons = Places.count(empty.size(), "cannon has", "cannons have");
        problems.warnAt(empty, "empty-cannon", cannons + " no colours, drop rule or queue to give.", removal(empty));
    }

    /** The feeds are those that start at the cannon. */
    private static boolean hasWayOut(LevelAnalysis analysis, XY cannon, List<Feed> feeds) {
        int cell = analysis.geometry.cell(cannon);
        boolean falls = analysis.flow().at(cannon) != Refilling.CLOSED
                && analysis.flowGraph.lock(cell) != FlowGraph.Hold.LASTING
                && Arrays.stream(analysis.flowGraph.landings(cell))
                        .anyMatch(to -> analysis.flow().at(analysis.geometry.place(to)) != Refilling.CLOSED);
        return falls || feeds.stream().anyMatch(feed -> !feed.to().equals(cannon));
    }

    private static Fix removal(List<XY> cannons) {
        return Fix.ofCells("Remove the cannons", cannons, cell -> cell.cannon(null));
    }
}
