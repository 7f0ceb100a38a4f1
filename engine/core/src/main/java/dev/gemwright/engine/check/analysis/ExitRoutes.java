package dev.gemwright.engine.check.analysis;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.eval.FlowGraph;
import dev.gemwright.engine.rules.grid.Geometry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The cells from which an ingredient can get to an exit. */
public final class ExitRoutes {
    private static final List<Dir> SIDES = List.of(Dir.UP, Dir.DOWN, Dir.LEFT, Dir.RIGHT);

    private final LevelAnalysis analysis;
    private final Geometry geometry;
    private final Map<Integer, List<Integer>> comesFrom = new HashMap<>();
    private final BitSet leadsOut = new BitSet();

    private ExitRoutes(LevelAnalysis analysis) {
        this.analysis = analysis;
        geometry = analysis.geometry;
    }

    /** For a static ingredient, which only belts move. */
    public static ExitRoutes byBelt(LevelAnalysis analysis) {
        return new ExitRoutes(analysis).traced();
    }

    /** By falling, by the slides that refill the board, and by moves that do not go against the flow. */
    public static ExitRoutes likely(LevelAnalysis analysis) {
        ExitRoutes routes = new ExitRoutes(analysis);
        routes.addFalls();
        routes.addMoves(false);
        Stream.concat(analysis.flow().feeds().stream(), analysis.flow().laterFeeds().stream())
                .filter(feed -> feed.kind() == Feed.Kind.SLIDE)
                .forEach(feed -> routes.add(feed.from(), feed.to()));
        if (!analysis.flow().spawns()) {
            routes.addSlides();
        }
        return routes.traced();
    }

    /** By every way that the rules allow, however unlikely. */
    public static ExitRoutes possible(LevelAnalysis analysis) {
        ExitRoutes routes = new ExitRoutes(analysis);
        routes.addFalls();
        routes.addMoves(true);
        routes.addSlides();
        return routes.traced();
    }

    public boolean leadOut(XY from) {
        return leadsOut.get(geometry.cell(from));
    }

    private void addFalls() {
        for (int cell = 0; cell < geometry.size(); cell++) {
            XY at = geometry.place(cell);
            for (int landing : analysis.flowGraph.landings(cell)) {
                add(at, geometry.place(landing));
            }
            if (analysis.config.horizontalCollapse()) {
                add(at, at.plus(Dir.LEFT));
            }
        }
    }

    private void addSlides() {
        if (analysis.config.diagonalSlide()) {
            Places.all(analysis.level).forEach(at -> {
                Stream.of(Dir.DOWN_LEFT, Dir.DOWN_RIGHT)
                        .map(at::plus)
                        .filter(to -> !isWalled(at, to))
                        .forEach(to -> add(at, to));
            });
        }
    }

    private void addMoves(boolean againstFlow) {
        BoardConfig config = analysis.config;
        boolean moves = config.preset() == Preset.MATCH3;
        boolean steps = moves || analysis.possiblePieces.actions.stream().anyMatch(Action.FreeSwap.class::isInstance);
        List<XY> exits = exits();
        Places.all(analysis.level).forEach(at -> {
            for (Dir side : SIDES) {
                if (steps && !isWalled(at, at.plus(side)) && (againstFlow || !fallsBack(at.plus(side), at))) {
                    add(at, at.plus(side));
                }
                if (moves && config.controls().contains(Control.SHIFT)) {
                    add(at, nextInLine(at, side));
                }
            }
            if (moves && config.swapAnywhere() && !exits.isEmpty()) {
                add(at, exits.get(0));
            }
        });
    }

    private boolean isWalled(XY from, XY to) {
        return analysis.level.contains(to) && analysis.flowGraph.isWalled(geometry.cell(from), geometry.cell(to));
    }

    private boolean fallsBack(XY from, XY to) {
        return analysis.level.contains(from)
                && Arrays.stream(analysis.flowGraph.landings(geometry.cell(from)))
                        .anyMatch(landing -> landing == geometry.cell(to));
    }

    /** A shift skips holes and conduits, and wraps round. */
    private XY nextInLine(XY from, Dir dir) {
        XY at = from;
        do {
            at = new XY(
                    Math.floorMod(at.x() + dir.dx(), analysis.config.cols()),
                    Math.floorMod(at.y() + dir.dy(), analysis.config.rows()));
        } while (!at.equals(from) && !analysis.level.ground(at).kind().holdsBlock());
        return at;
    }

    private void add(XY from, XY to) {
        if (isOpen(from) && isOpen(to) && analysis.flowGraph.lock(geometry.cell(from)) != FlowGraph.Hold.LASTING) {
            comesFrom
                    .computeIfAbsent(geometry.cell(to), unused -> new ArrayList<>())
                    .add(geometry.cell(from));
        }
    }

    private boolean isOpen(XY at) {
        return analysis.level.contains(at)
                && analysis.flowGraph.holdsBlock(geometry.cell(at))
                && !analysis.possibleHits.isWall(at);
    }

    private List<XY> exits() {
        return Places.where(analysis.pieces, cell -> cell.exit() && isOpen(cell.at()));
    }

    private ExitRoutes traced() {
        for (int[] belt : analysis.flowGraph.belts()) {
            for (int i = 0; i < belt.length; i++) {
                add(geometry.place(belt[i]), geometry.place(belt[(i + 1) % belt.length]));
            }
        }
        Deque<Integer> open = new ArrayDeque<>();
        exits().forEach(exit -> open.add(geometry.cell(exit)));
        while (!open.isEmpty()) {
            int cell = open.remove();
            if (!leadsOut.get(cell)) {
                leadsOut.set(cell);
                open.addAll(comesFrom.getOrDefault(cell, List.of()));
            }
        }
        return this;
    }
}
