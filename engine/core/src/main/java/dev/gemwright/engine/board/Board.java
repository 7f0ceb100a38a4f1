package dev.gemwright.engine.board;

import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Signatures only: replaced by the real facade before anything is released. */
@SuppressWarnings("DoNotCallSuggester")
public final class Board {
    private Board() {}

    public static Board create(BoardConfig config) {
        throw new UnsupportedOperationException();
    }

    public static Board create(BoardConfig config, List<PlacedCell> cells) {
        throw new UnsupportedOperationException();
    }

    public BoardConfig config() {
        throw new UnsupportedOperationException();
    }

    public int cols() {
        throw new UnsupportedOperationException();
    }

    public int rows() {
        throw new UnsupportedOperationException();
    }

    public long score() {
        throw new UnsupportedOperationException();
    }

    public int moveCount() {
        throw new UnsupportedOperationException();
    }

    public @Nullable Integer movesLeft() {
        throw new UnsupportedOperationException();
    }

    public List<GoalState> goals() {
        throw new UnsupportedOperationException();
    }

    public Outcome outcome() {
        throw new UnsupportedOperationException();
    }

    public @Nullable LossReason lossReason() {
        throw new UnsupportedOperationException();
    }

    public List<Booster> boosters() {
        throw new UnsupportedOperationException();
    }

    public void setBoosters(List<Booster> boosters) {
        throw new UnsupportedOperationException();
    }

    public @Nullable Block block(int x, int y) {
        throw new UnsupportedOperationException();
    }

    public @Nullable OverlayEntry overlay(int x, int y) {
        throw new UnsupportedOperationException();
    }

    public String debugGrid() {
        throw new UnsupportedOperationException();
    }

    public MoveResult play(Move move) {
        throw new UnsupportedOperationException();
    }

    public MoveResult swap(XY a, XY b) {
        throw new UnsupportedOperationException();
    }

    public MoveResult tap(XY at) {
        throw new UnsupportedOperationException();
    }

    public List<PredictedMove> findMoves() {
        throw new UnsupportedOperationException();
    }

    public @Nullable PredictedMove hint() {
        throw new UnsupportedOperationException();
    }

    public BoardSnapshot snapshot() {
        throw new UnsupportedOperationException();
    }

    public void restore(BoardSnapshot snapshot) {
        throw new UnsupportedOperationException();
    }
}
