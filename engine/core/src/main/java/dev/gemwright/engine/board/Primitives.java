package dev.gemwright.engine.board;

import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.state.Checks;
import dev.gemwright.engine.rules.state.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The plain steps of match-3, for a game that runs a pipeline of its own. They know runs and nothing else: no specials,
 * locks, squares, score, goals or gravity.
 */
public final class Primitives {
    private Primitives() {}

    /** An 8x8 board of six colours with no match. */
    public static Board deal(long seed) {
        return Board.create(BoardConfig.builder(8, 8).seed(seed).build());
    }

    /** Whether two places share an edge. */
    public static boolean adjacent(XY a, XY b) {
        return Math.abs((long) a.x() - b.x()) + Math.abs((long) a.y() - b.y()) == 1;
    }

    /**
     * Exchanges the blocks of two cells, however far apart, and does nothing more. Doing it twice changes nothing.
     *
     * @throws BoardException if a place is off the board, a hole or a conduit
     */
    public static void swap(Board board, XY a, XY b) {
        board.state().exchange(floor(board, "a", a), floor(board, "b", b));
    }

    /** Whether the cells are adjacent and one of them would be in a run after their {@link #swap}. */
    public static boolean swapLegal(Board board, XY a, XY b) {
        if (!adjacent(a, b) || board.block(a.x(), a.y()) == null || board.block(b.x(), b.y()) == null) {
            return false;
        }
        State state = board.state();
        swap(board, a, b);
        boolean legal = state.inRun(state.geometry.cell(a)) || state.inRun(state.geometry.cell(b));
        swap(board, a, b);
        return legal;
    }

    /** Every {@link #swapLegal} pair, row by row, the swap to the right before the one down. */
    public static List<Move.Swap> legalSwaps(Board board) {
        List<Move.Swap> swaps = new ArrayList<>();
        for (int cell = 0; cell < board.state().geometry.size(); cell++) {
            XY a = board.state().geometry.place(cell);
            for (XY b : List.of(a.plus(Dir.RIGHT), a.plus(Dir.DOWN))) {
                if (swapLegal(board, a, b)) {
                    swaps.add(new Move.Swap(a, b));
                }
            }
        }
        return List.copyOf(swaps);
    }

    /** The match mask: every cell that is in a run, row by row. */
    public static Set<XY> findMatches(Board board) {
        State state = board.state();
        Set<XY> mask = new TreeSet<>();
        for (int cell = 0; cell < state.geometry.size(); cell++) {
            if (state.inRun(cell)) {
                mask.add(state.geometry.place(cell));
            }
        }
        return Collections.unmodifiableSet(mask);
    }

    /**
     * Empties the cells of a mask, and returns how many had a block.
     *
     * @throws BoardException if a place is off the board; nothing is cleared then
     */
    public static int clearCells(Board board, Set<XY> mask) {
        mask.forEach(at -> Checks.place("mask", at, board.state().geometry));
        int cleared = 0;
        for (XY at : mask) {
            cleared += board.block(at.x(), at.y()) == null ? 0 : 1;
            board.setBlock(at.x(), at.y(), null);
        }
        return cleared;
    }

    /** Empties every cell that is in a run, and returns their number. */
    public static int clearMatches(Board board) {
        return clearCells(board, findMatches(board));
    }

    /** The board as {@link Board#debugGrid} writes it. */
    public static String dumpBoard(Board board) {
        return board.debugGrid();
    }

    /** As {@link #dumpBoard}, with a dot for each cell outside the mask. */
    public static String dumpMatches(Board board, Set<XY> mask) {
        return dump(board, mask::contains);
    }

    /** One line for each swap, such as {@code 2,0 3,0}. */
    public static String dumpSwaps(List<Move.Swap> swaps) {
        return swaps.stream().map(swap -> swap.a() + " " + swap.b()).collect(Collectors.joining("\n"));
    }

    /** The rows, joined by line feeds, with a dot for each cell that is not shown. */
    static String dump(Board board, Predicate<XY> shown) {
        StringBuilder text = new StringBuilder();
        board.forEach((x, y, cell, block, overlay) -> {
            text.append(x == 0 && y > 0 ? "\n" : "");
            text.append(shown.test(new XY(x, y)) ? symbol(cell, block) : '.');
        });
        return text.toString();
    }

    private static char symbol(Cell cell, @Nullable Block block) {
        if (block == null) {
            return cell.kind().holdsBlock() ? '.' : cell.state().ground().symbol();
        }
        return block.color() == BlockInit.COLORLESS ? '*' : (char) ('0' + block.color());
    }

    private static int floor(Board board, String field, XY at) {
        Checks.place(field, at, board.state().geometry);
        int cell = board.state().geometry.cell(at);
        Checks.floor(field, cell, board.state());
        return cell;
    }
}
