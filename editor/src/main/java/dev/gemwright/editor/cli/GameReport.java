package dev.gemwright.editor.cli;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.model.Move;

/** Prints one game, from the board that it was made with to the end. */
interface GameReport {
    void move(Move move, MoveResult result);

    void end(Board board);
}
