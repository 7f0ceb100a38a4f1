package dev.gemwright.engine.rules.refill;

import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.rules.grid.BlockBuffer;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.match.MatchFinder;
import dev.gemwright.engine.rules.match.MoveFinder;
import dev.gemwright.engine.rules.state.Rng;
import dev.gemwright.engine.rules.state.State;

/**
 * Rearranges the movable normal blocks into a board with a legal move and, in the swap preset, none of them in a match.
 * Random tries come first; then each try starts from a move that {@link MovePatterns} lays out.
 */
public final class Shuffler {
    private static final int RANDOM_TRIES = 20;

    /** Cells that planted tries may fill in all, which bounds the time spent on a hopeless board. */
    private static final int PLANTING_BUDGET = 200_000;

    private final Grid grid;
    private final Rng rng;
    private final MatchFinder finder;
    private final MoveFinder moves;
    private final RulesListener listener;
    private final boolean avoidMatches;
    private final BlockBuffer buffer;
    private final CellSet loose;
    private final MovePatterns patterns;
    private final MovePatterns.Trial plantedTry = this::tryPlanted;

    /** The loose cells in order. Item i of the buffer came from the i-th. */
    private final int[] cells;

    /** The buffer's items; the first {@code placed} are on the grid. */
    private final int[] order;

    private final int[] destinations;
    private int count;
    private int placed;
    private int budget;

    public Shuffler(State state, MatchFinder finder, MoveFinder moves, RulesListener listener) {
        this.finder = finder;
        this.moves = moves;
        this.listener = listener;
        grid = state.grid;
        rng = state.progress.rng;
        avoidMatches = state.config.preset() == Preset.MATCH3;
        buffer = new BlockBuffer(grid);
        loose = new CellSet(grid.geometry);
        patterns = new MovePatterns(state, loose);
        cells = new int[grid.geometry.size];
        order = new int[cells.length];
        destinations = new int[cells.length];
    }

    /** Returns false, with the board and its stream unchanged, if no arrangement was found. */
    // In one piece on purpose: see "Inlining" in docs/performance.md.
    public boolean shuffle() {
        long stream = rng.state();
        for (int cell = 0; cell < cells.length; cell++) {
            loose.set(cell, Blocks.isNormal(grid.block(cell)) && grid.isMovable(cell));
        }
        count = loose.list(cells);
        buffer.lift(cells, count);
        for (int item = 0; item < count; item++) {
            order[item] = item;
        }
        boolean found = false;
        for (int attempt = 0; attempt < RANDOM_TRIES && !found; attempt++) {
            mix();
            found = fillRest();
        }
        budget = PLANTING_BUDGET;
        for (int key = 0; key < grid.keyLimit && budget > 0 && !found; key++) {
            int supply = 0;
            for (int item = 0; item < count; item++) {
                supply += grid.keyOf(cells[item], buffer.block(item)) == key ? 1 : 0;
            }
            found = supply > 0 && patterns.tryEach(key, supply, plantedTry) && placed == count;
        }
        if (!found) {
            for (int item = 0; item < count; item++) {
                buffer.place(item, cells[item]);
            }
            rng.seed(stream);
            return false;
        }
        for (int item = 0; item < count; item++) {
            if (destinations[item] != cells[item]) {
                listener.relocated(cells[item], destinations[item]);
            }
        }
        listener.beatEnded();
        return true;
    }

    /** Gives one key to these cells and fills the rest. Returns whether the search is over, found or out of budget. */
    private boolean tryPlanted(int[] pattern, int size, int key) {
        budget -= count + 1;
        mix();
        for (int i = 0; i < size; i++) {
            if (loose.has(pattern[i]) && !placeWithKey(pattern[i], key)) {
                takeBack();
                return budget <= 0;
            }
        }
        return fillRest() || budget <= 0;
    }

    private void mix() {
        placed = 0;
        for (int i = count - 1; i > 0; i--) {
            exchange(i, rng.pick(i + 1));
        }
    }

    private boolean placeWithKey(int cell, int key) {
        for (int i = placed; i < count; i++) {
            if (grid.keyOf(cell, buffer.block(order[i])) == key) {
                place(i, cell);
                return true;
            }
        }
        return false;
    }

    /** Fills the empty loose cells, and takes everything back unless that gives a good board. */
    private boolean fillRest() {
        for (int i = 0; i < count; i++) {
            if (grid.isEmpty(cells[i])) {
                place(firstThatFits(cells[i]), cells[i]);
            }
        }
        boolean good = !(avoidMatches && finder.anyInMatch(cells, count)) && moves.exists();
        if (!good) {
            takeBack();
        }
        return good;
    }

    private int firstThatFits(int cell) {
        for (int i = placed; i < count && avoidMatches; i++) {
            if (!finder.completes(cell, buffer.block(order[i]))) {
                return i;
            }
        }
        return placed;
    }

    private void place(int index, int cell) {
        exchange(placed, index);
        buffer.place(order[placed], cell);
        destinations[order[placed++]] = cell;
    }

    private void takeBack() {
        while (placed > 0) {
            grid.remove(destinations[order[--placed]]);
        }
    }

    private void exchange(int i, int j) {
        int item = order[i];
        order[i] = order[j];
        order[j] = item;
    }
}
