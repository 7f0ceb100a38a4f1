package dev.gemwright.engine.properties;

import dev.gemwright.engine.journal.RefillSpawn;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.CellKind;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.XY;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Settling exactly as the rules word it, in whole sweeps and with no shortcut. It leaves the picture as it is. */
final class NaiveSettling {
    private final BoardConfig config;
    private final Picture picture;
    private final Block[] blocks;
    private final List<Deque<RefillSpawn>> supplies;
    private final List<Step> steps = new ArrayList<>();
    private final Map<Integer, BitSet> visited = new HashMap<>();
    private final FallRecorder fall = new FallRecorder();
    private int exits;
    private final Set<XY> spent = new HashSet<>();

    /** New blocks come from the supply of each fall step, since which are drawn is no matter of settling. */
    NaiveSettling(BoardConfig config, Picture picture, List<Deque<RefillSpawn>> supplies) {
        this.config = config;
        this.picture = picture;
        this.supplies = supplies;
        blocks = new Block[picture.blocks.length];
        Arrays.setAll(blocks, picture::covering);
    }

    /** The fall and exit steps, with each fall's blocks in order of id. */
    List<Step> settle() {
        do {
            boolean moving = true;
            while (moving) {
                moving = sweep() || spawn() || slide();
            }
            fall.endInto(steps);
        } while (letIngredientsOut() || closeColumns());
        return steps;
    }

    private boolean sweep() {
        BitSet stepped = new BitSet();
        for (int y = picture.rows - 1; y >= 0; y--) {
            for (int cell = y * picture.cols; cell < (y + 1) * picture.cols; cell++) {
                int landing = canLeave(cell) && !stepped.get(cell) ? step(cell) : -1;
                if (landing >= 0) {
                    stepped.set(landing);
                }
            }
        }
        return !stepped.isEmpty();
    }

    /** Takes the block's first open route, and returns where it lands, or -1. */
    private int step(int cell) {
        CellState state = picture.cells.get(cell);
        int landing = state.portal() == null ? -1 : go(cell, state.portal(), Dir.DOWN);
        for (int i = 0; i < state.flow().size() && landing < 0; i++) {
            XY entry = picture.place(cell).plus(state.flow().get(i));
            landing = picture.isOpen(picture.place(cell), entry)
                    ? go(cell, entry, state.flow().get(i))
                    : -1;
        }
        return landing;
    }

    private int go(int cell, XY entry, Dir dir) {
        XY end = pastConduits(entry, dir);
        if (!canEnter(cell, end)) {
            return -1;
        }
        int landing = picture.index(end);
        visited.computeIfAbsent(blocks[cell].id(), id -> new BitSet()).set(cell);
        fall.moved(blocks[cell], picture.place(cell), line(entry, dir, end));
        blocks[landing] = blocks[cell];
        blocks[cell] = null;
        return landing;
    }

    private boolean spawn() {
        if (config.refill() == Refill.NONE || exits >= blocks.length) {
            return false;
        }
        int step = (int) steps.stream().filter(Step.Fall.class::isInstance).count();
        Deque<RefillSpawn> supply = step < supplies.size() ? supplies.get(step) : new ArrayDeque<>();
        boolean any = false;
        for (int cell = 0; cell < blocks.length; cell++) {
            XY spawner = picture.place(cell);
            XY end = pastConduits(spawner, Dir.DOWN);
            if (!spawns(spawner) || !isFree(end) || (isHole(spawner) && spawns(end)) || spent.contains(spawner)) {
                continue;
            }
            Cannon cannon = picture.cell(spawner).cannon();
            if (!supply.isEmpty() && supply.peek().entry().equals(spawner)) {
                blocks[picture.index(end)] = supply.remove().block();
                fall.spawned(blocks[picture.index(end)], line(spawner, Dir.DOWN, end));
                any = true;
            } else {
                Require.that(cannon != null && cannon.only(), "an empty spawner makes a block", spawner);
                spent.add(spawner);
            }
        }
        return any;
    }

    private boolean spawns(XY at) {
        if (!isHole(at) && (picture.cell(at).spawner() || picture.cell(at).cannon() != null)) {
            return true;
        }
        return switch (config.spawners()) {
            case MARKED ->
                at.y() == 0
                        && picture.cells.stream().noneMatch(cell -> cell.spawner() && cell.kind() != CellKind.BLOCKED);
            case TOP_ROW -> at.y() == 0;
            case COLUMN_TOPS -> !isHole(at) && IntStream.range(0, at.y()).allMatch(y -> isHole(new XY(at.x(), y)));
        };
    }

    private boolean isHole(XY at) {
        return picture.cell(at).kind() == CellKind.BLOCKED;
    }

    private boolean slide() {
        for (int y = picture.rows - 1; y > 0 && config.diagonalSlide(); y--) {
            for (int x = 0; x < picture.cols; x++) {
                XY at = new XY(x, y);
                if (isFree(at) && isStarved(at) && (donates(at.plus(-1, -1), at) || donates(at.plus(1, -1), at))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean donates(XY donor, XY to) {
        return picture.contains(donor)
                && picture.isOpen(donor, to)
                && canLeave(picture.index(donor))
                && go(picture.index(donor), to, Dir.DOWN) >= 0;
    }

    private boolean isStarved(XY at) {
        XY above = at.plus(Dir.UP);
        while ((isFree(above) || isConduit(above)) && picture.isOpen(above, above.plus(Dir.DOWN))) {
            above = above.plus(Dir.UP);
        }
        if (!picture.isOpen(above, above.plus(Dir.DOWN))) {
            return true;
        }
        if (!picture.contains(above)) {
            return config.refill() == Refill.TOP;
        }
        return picture.cell(above).kind() == CellKind.BLOCKED || isFixed(picture.index(above));
    }

    private boolean letIngredientsOut() {
        int before = exits;
        for (int cell = 0; cell < blocks.length; cell++) {
            if (blocks[cell] != null && isLeaving(cell)) {
                steps.add(new Step.IngredientExit(blocks[cell].id(), picture.place(cell), blocks[cell]));
                blocks[cell] = null;
                exits++;
                spent.clear();
            }
        }
        return exits > before;
    }

    private boolean closeColumns() {
        for (int first = 1; first < picture.cols && config.horizontalCollapse(); first++) {
            // Whether it may move at all is judged where it starts, not on the cells that it passes over.
            boolean fixed = column(first).stream().anyMatch(this::isFixed);
            for (int x = first; x > 0 && !fixed && column(x - 1).isEmpty() && fitsLeft(x); x--) {
                column(x).forEach(cell -> go(cell, picture.place(cell - 1), Dir.LEFT));
            }
        }
        return fall.endInto(steps);
    }

    private boolean fitsLeft(int x) {
        return column(x).stream()
                .allMatch(cell -> canEnter(cell, picture.place(cell - 1))
                        && picture.isOpen(picture.place(cell), picture.place(cell - 1)));
    }

    /** The cells of a column that hold a block. */
    private List<Integer> column(int x) {
        List<Integer> cells = new ArrayList<>();
        for (int cell = x; cell < blocks.length; cell += picture.cols) {
            if (blocks[cell] != null) {
                cells.add(cell);
            }
        }
        return cells;
    }

    private XY pastConduits(XY entry, Dir dir) {
        return isConduit(entry) && picture.isOpen(entry, entry.plus(dir)) ? pastConduits(entry.plus(dir), dir) : entry;
    }

    private static List<XY> line(XY entry, Dir dir, XY end) {
        List<XY> line = new ArrayList<>();
        for (XY at = entry; !at.equals(end); at = at.plus(dir)) {
            line.add(at);
        }
        line.add(end);
        return line;
    }

    private boolean canEnter(int cell, XY to) {
        if (!isFree(to)) {
            return false;
        }
        BitSet trail = visited.get(blocks[cell].id());
        return trail == null || !trail.get(picture.index(to));
    }

    private boolean canLeave(int cell) {
        return blocks[cell] != null && !isFixed(cell) && !isLeaving(cell);
    }

    private boolean isFixed(int cell) {
        return blocks[cell].isStatic() || (picture.overlays[cell] != null && picture.overlays[cell].locksMove());
    }

    private boolean isLeaving(int cell) {
        return blocks[cell].kind() == BlockKind.INGREDIENT
                && picture.cells.get(cell).exit();
    }

    private boolean isFree(XY at) {
        return picture.contains(at)
                && blocks[picture.index(at)] == null
                && picture.cell(at).kind().holdsBlock();
    }

    private boolean isConduit(XY at) {
        return picture.contains(at)
                && (picture.cell(at).kind() == CellKind.CONDUIT || (isHole(at) && config.fallThroughHoles()));
    }
}
