package dev.gemwright.engine.presenter.session;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Step;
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

    private final List<Move> moves = new ArrayList<>();

    /** The deal, and the board after each move. */
    private final List<BoardSnapshot> boards = new ArrayList<>();

    /** Only one journal is kept, as a long cascade's can take a hundred megabytes. The others are played again. */
    private @Nullable PlayedMove lastTurn;

    private Lookahead lookahead;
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
        boards.add(board.snapshot());
        lookahead = new Lookahead(board, boards.get(0));
    }

    public Level level() {
        return level;
    }

    public long seed() {
        return seed;
    }

    /** The valid moves, the undone ones included. */
    public List<Move> moves() {
        return Collections.unmodifiableList(moves);
    }

    /** How many of the {@link #moves} are on the board. */
    public int position() {
        return position;
    }

    /** The move that led to the board as it is now; null on the deal. */
    public @Nullable PlayedMove lastTurn() {
        if (lastTurn == null && position > 0) {
            board.restore(boards.get(position - 1));
            Move move = moves.get(position - 1);
            lastTurn = new PlayedMove(move, board.play(move), boards.get(position - 1), state());
        }
        return lastTurn;
    }

    /** The board as it is now. */
    public BoardSnapshot state() {
        return boards.get(position);
    }

    /** Questions about the board as it is now. Ask for it again after a move or an undo. */
    public Lookahead lookahead() {
        return lookahead;
    }

    /** The points that the last move was paid for the moves left at a win. */
    public long winBonus() {
        PlayedMove last = lastTurn();
        return last == null
                ? 0
                : last.result().steps().stream()
                        .mapToLong(step -> step instanceof Step.WinBonus bonus ? bonus.points() : 0)
                        .sum();
    }

    /** Tries a move. A valid one replaces whatever was undone; an invalid one leaves no trace. */
    public PlayedMove play(Move move) {
        BoardSnapshot before = state();
        MoveResult result = board.play(move);
        PlayedMove turn = new PlayedMove(move, result, before, board.snapshot());
        if (result.valid()) {
            moves.subList(position, moves.size()).clear();
            boards.subList(position + 1, boards.size()).clear();
            moves.add(move);
            boards.add(turn.after());
            lastTurn = turn;
            position++;
            lookahead = new Lookahead(board, turn.after());
        }
        return turn;
    }

    public boolean canUndo() {
        return position > 0;
    }

    public boolean canRedo() {
        return position < moves.size();
    }

    /** Takes back a move, if there is one. */
    public void undo() {
        goTo(Math.max(0, position - 1));
    }

    /** Plays an undone move again, if there is one. */
    public void redo() {
        goTo(Math.min(moves.size(), position + 1));
    }

    /** Returns to the board as it was after this many of the {@link #moves}. */
    public void goTo(int count) {
        position = Objects.checkIndex(count, boards.size());
        lastTurn = null;
        board.restore(state());
        lookahead = new Lookahead(board, state());
    }

    /** The move that looks best, or null if there is no legal one. */
    public @Nullable Move hint() {
        PredictedMove best = board.hint();
        return best == null ? null : best.move();
    }
}
