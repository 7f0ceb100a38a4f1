package dev.gemwright.editor.playtest.session;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One deal of a level and the moves played on it, any of which can be returned to. */
public final class PlaySession {
    private final Level level;
    private final long seed;
    private final Board board;
    private final BoardSnapshot start;
    private final List<Turn> turns = new ArrayList<>();
    private int position;

    /**
     * Deals the level.
     *
     * @throws BoardException if it cannot be dealt
     */
    public PlaySession(Level level, long seed) {
        this.level = level;
        this.seed = seed;
        board = level.createBoard(seed);
        start = board.snapshot();
    }

    public Level level() {
        return level;
    }

    public long seed() {
        return seed;
    }

    /** The valid moves, the undone ones included. */
    public List<Turn> turns() {
        return Collections.unmodifiableList(turns);
    }

    /** How many of the {@link #turns} are on the board. */
    public int position() {
        return position;
    }

    /** The move that led to the board as it is now; null on the deal. */
    public @Nullable Turn lastTurn() {
        return position == 0 ? null : turns.get(position - 1);
    }

    /** The board as it is now. */
    public BoardSnapshot state() {
        return position == 0 ? start : turns.get(position - 1).after();
    }

    /** Tries a move. A valid one replaces whatever was undone; an invalid one leaves no trace. */
    public Turn play(Move move) {
        BoardSnapshot before = state();
        MoveResult result = board.play(move);
        Turn turn = new Turn(move, result, before, board.snapshot());
        if (result.valid()) {
            turns.subList(position, turns.size()).clear();
            turns.add(turn);
            position++;
        }
        return turn;
    }

    public boolean canUndo() {
        return position > 0;
    }

    public boolean canRedo() {
        return position < turns.size();
    }

    /** Takes back a move, if there is one. */
    public void undo() {
        goTo(Math.max(0, position - 1));
    }

    /** Plays an undone move again, if there is one. */
    public void redo() {
        goTo(Math.min(turns.size(), position + 1));
    }

    /** Returns to the board as it was after this many of the {@link #turns}. */
    public void goTo(int moves) {
        position = Objects.checkIndex(moves, turns.size() + 1);
        board.restore(state());
    }

    /** The move that looks best, or null if there is no legal one. */
    public @Nullable Move hint() {
        PredictedMove best = board.hint();
        return best == null ? null : best.move();
    }
}
