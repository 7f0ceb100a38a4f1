package dev.gemwright.engine.check.analysis;

import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.eval.FlowGraph;
import dev.gemwright.engine.rules.grid.Geometry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** The cells that new blocks get to while some of a level's obstacles remain, and the ways that they take. */
final class RefillReach {
    private final FlowGraph flowGraph;
    private final Geometry geometry;
    private final FlowGraph.Hold weakest;
    private final int cols;
    private final List<int[]> runningBelts;
    private final BitSet carried = new BitSet();
    private final BitSet reached = new BitSet();
    private final List<Feed> feeds = new ArrayList<>();

    /** The cells that spawning and falling alone keep full. Nothing slides into the cells below them. */
    private final BitSet full = new BitSet();

    /** Obstacles remain if they are at least as hard to remove as {@code weakest}. */
    RefillReach(FlowGraph flowGraph, BoardConfig config, FlowGraph.Hold weakest) {
        this.flowGraph = flowGraph;
        this.weakest = weakest;
        geometry = flowGraph.geometry();
        cols = config.cols();
        runningBelts = flowGraph.belts().stream()
                .filter(belt -> Arrays.stream(belt).noneMatch(cell -> remains(flowGraph.lock(cell))))
                .toList();
        runningBelts.forEach(belt -> Arrays.stream(belt).forEach(carried::set));
        if (config.refill() == Refill.TOP) {
            spawn();
            full.or(reached);
            spread(config);
        }
    }

    boolean has(int cell) {
        return reached.get(cell);
    }

    /** Whether a new block can come to rest here. A running belt takes even a static block away. */
    boolean takes(int cell) {
        return flowGraph.holdsBlock(cell) && (carried.get(cell) || !remains(flowGraph.staticBlock(cell)));
    }

    List<Feed> feeds() {
        return Collections.unmodifiableList(feeds);
    }

    /** Every open route, whether or not a new block comes by. */
    List<Feed> allRoutes() {
        return IntStream.range(0, geometry.size())
                .mapToObj(this::routes)
                .flatMap(List::stream)
                .toList();
    }

    private void spawn() {
        int[] spawners = flowGraph.spawners();
        int[] landings = flowGraph.spawnerLandings();
        for (int i = 0; i < spawners.length; i++) {
            if (takes(landings[i])) {
                follow(feed(Feed.Kind.SPAWN, spawners[i], spawners[i], landings[i]));
            }
        }
    }

    private void spread(BoardConfig config) {
        for (int known = -1; known != feeds.size(); ) {
            known = feeds.size();
            for (int cell = 0; config.diagonalSlide() && cell < geometry.size(); cell++) {
                slideInto(cell);
            }
            runningBelts.forEach(this::turn);
            for (int cell = geometry.size() - 1; config.horizontalCollapse() && cell >= 0; cell--) {
                closeInto(cell);
            }
        }
    }

    /** Takes one way, and every route that leads on from it. */
    private void follow(Feed first) {
        Deque<Feed> open = new ArrayDeque<>(List.of(first));
        while (!open.isEmpty()) {
            Feed feed = open.remove();
            feeds.add(feed);
            int cell = geometry.cell(feed.to());
            if (!has(cell)) {
                reached.set(cell);
                open.addAll(routes(cell));
            }
        }
    }

    private List<Feed> routes(int cell) {
        List<Feed> routes = new ArrayList<>();
        int[] landings = flowGraph.landings(cell);
        for (int i = 0; i < landings.length; i++) {
            if (!isFixed(cell) && takes(landings[i])) {
                Feed.Kind kind = flowGraph.isPortal(cell, i) ? Feed.Kind.PORTAL : Feed.Kind.FALL;
                routes.add(feed(kind, cell, flowGraph.entry(cell, i), landings[i]));
            }
        }
        return routes;
    }

    private void slideInto(int cell) {
        XY at = geometry.place(cell);
        for (int dx = -1; dx <= 1 && needsBlocks(cell); dx += 2) {
            int donor = geometry.cell(at.plus(dx, -1));
            if (canGive(donor) && !flowGraph.isWalled(donor, cell) && canStarve(cell)) {
                follow(feed(Feed.Kind.SLIDE, donor, cell, cell));
            }
        }
    }

    private boolean canStarve(int cell) {
        for (int above = cell - cols; above >= 0; above -= cols) {
            if (flowGraph.isWalled(above, above + cols)
                    || flowGraph.stopsFalls(above)
                    || remains(flowGraph.staticBlock(above))
                    || remains(flowGraph.lock(above))) {
                return true;
            }
            // A belt may bring a static block there.
            if (full.get(above)) {
                return carried.get(above) && carriesStaticBlock(above);
            }
        }
        return true;
    }

    private boolean carriesStaticBlock(int cell) {
        return runningBelts.stream()
                .filter(belt -> Arrays.stream(belt).anyMatch(on -> on == cell))
                .flatMapToInt(Arrays::stream)
                .anyMatch(on -> remains(flowGraph.staticBlock(on)));
    }

    private void turn(int[] belt) {
        for (int i = 0; i < belt.length; i++) {
            int next = belt[(i + 1) % belt.length];
            if (has(belt[i]) && !has(next)) {
                follow(feed(Feed.Kind.BELT, belt[i], next, next));
            }
        }
    }

    private void closeInto(int cell) {
        int donor = geometry.cell(geometry.place(cell).plus(1, 0));
        if (needsBlocks(cell) && canGive(donor) && canEmpty(cell % cols)) {
            follow(feed(Feed.Kind.COLUMN, donor, cell, cell));
        }
    }

    private boolean canEmpty(int column) {
        for (int cell = column; cell < geometry.size(); cell += cols) {
            if (full.get(cell) || (flowGraph.holdsBlock(cell) && !takes(cell))) {
                return false;
            }
        }
        return true;
    }

    private boolean needsBlocks(int cell) {
        return takes(cell) && !has(cell);
    }

    private boolean canGive(int cell) {
        return cell != Geometry.NOWHERE && has(cell) && !isFixed(cell);
    }

    private boolean isFixed(int cell) {
        return !takes(cell) || remains(flowGraph.lock(cell));
    }

    private boolean remains(FlowGraph.Hold hold) {
        return hold.compareTo(weakest) >= 0;
    }

    private Feed feed(Feed.Kind kind, int from, int entry, int to) {
        return new Feed(kind, geometry.place(from), geometry.place(entry), geometry.place(to));
    }
}
