package dev.gemwright.engine.presenter.session;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.model.Move;

/** A move that was tried, with what it did and the board on both sides of it. */
public record PlayedMove(Move move, MoveResult result, BoardSnapshot before, BoardSnapshot after) {}
