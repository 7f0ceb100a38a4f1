package dev.gemwright.engine.presenter.session;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.TutorialStep;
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
    /** For each move, the milliseconds that passed before it. Time is no move of its own unless it ends the game. */
    private final List<Integer> waits = new ArrayList<>();

    /** The deal, and the board after each move. */
    private final List<BoardSnapshot> boards = new ArrayList<>();

    /** Only one journal is kept, as a long cascade's can take a hundred megabytes. The others are played again. */
    private @Nullable PlayedMove lastTurn;

    private Lookahead lookahead;
    private int position;
    private int waited;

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

    /** What a replay holds: the moves that are on the board, each after the time that passed before it. */
    public List<Move> replayMoves() {
        List<Move> all = new ArrayList<>();
        for (int i = 0; i < position; i++) {
            if (waits.get(i) > 0) {
                all.add(new Move.Elapse(waits.get(i)));
            }
            all.add(moves.get(i));
        }
        return all;
    }

    /** The milliseconds that have passed since the last move, which {@link #state} does not yet count. */
    public int waited() {
        return waited;
    }

    /** How many of the {@link #moves} are on the board. */
    public int position() {
        return position;
    }

    /** The move that led to the board as it is now; null on the deal. */
    public @Nullable PlayedMove lastTurn() {
        if (lastTurn == null && position > 0) {
            board.restore(boards.get(position - 1));
            lastTurn = playAfter(waits.get(position - 1), boards.get(position - 1), moves.get(position - 1));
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
        if (move instanceof Move.Elapse elapse && !wouldRunOut(elapse.millis())) {
            waited += state().outcome() == Outcome.PLAYING && state().millisLeft() != null ? elapse.millis() : 0;
            return new PlayedMove(move, board.elapse(0), state(), state());
        }
        PlayedMove turn = playAfter(waited, state(), move);
        if (turn.result().valid()) {
            waits.subList(position, waits.size()).clear();
            waits.add(waited);
            waited = 0;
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

    /** Whether this much more time would end the game. */
    public boolean wouldRunOut(int millis) {
        Integer left = state().millisLeft();
        return left != null && state().outcome() == Outcome.PLAYING && millis >= left - waited;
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
        waited = 0;
        board.restore(state());
        lookahead = new Lookahead(board, state());
    }

    /** The tutorial's step that is due. It is null if the board would refuse its move, so that a broken tutorial traps nobody. */
    public @Nullable TutorialStep tutorialStep() {
        TutorialStep step = level.config().tutorial().step(state().moveCount());
        return step != null && state().outcome() == Outcome.PLAYING && lookahead.forecast(step.move()) != null
                ? step
                : null;
    }

    /** The tutorial's move or else the one that looks best, or null if there is no legal one. */
    public @Nullable Move hint() {
        TutorialStep step = tutorialStep();
        if (step != null) {
            return step.move();
        }
        PredictedMove best = board.hint();
        return best == null ? null : best.move();
    }

    /** Plays a move on the board, which is at {@code start}, and leaves it there if the move is refused. */
    private PlayedMove playAfter(int millis, BoardSnapshot start, Move move) {
        if (millis == 0) {
            return new PlayedMove(move, board.play(move), start, board.snapshot());
        }
        boolean valid = false;
        try {
            board.elapse(millis);
            BoardSnapshot before = board.snapshot();
            MoveResult result = board.play(move);
            valid = result.valid();
            return valid
                    ? new PlayedMove(move, result, before, board.snapshot())
                    : new PlayedMove(move, result, start, start);
        } finally {
            if (!valid) {
                board.restore(start);
            }
        }
    }
}
