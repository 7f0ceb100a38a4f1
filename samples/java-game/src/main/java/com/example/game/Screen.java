package com.example.game;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.GoalState;

/**
 * A board as text. A digit is a colour, with {@code *} if it is special; {@code #} is a blocker and {@code @} an
 * ingredient. Square brackets are an overlay, and round ones a layer.
 */
final class Screen {
    private Screen() {}

    static String of(Board board) {
        StringBuilder text = new StringBuilder("\n   ");
        for (int x = 0; x < board.cols(); x++) {
            text.append(' ').append(Notation.column(x)).append("  ");
        }
        for (int y = 0; y < board.rows(); y++) {
            text.append(String.format("\n%2d ", y + 1));
            for (int x = 0; x < board.cols(); x++) {
                text.append(cell(board, x, y));
            }
        }
        text.append("\n\n");
        for (GoalState goal : board.goals()) {
            text.append(goal.id()).append(": ").append(goal.remaining()).append(" to go\n");
        }
        if (board.movesLeft() != null) {
            text.append("Moves left: ").append(board.movesLeft()).append('\n');
        }
        return text + "Score: " + board.score() + "\nOutcome: "
                + board.outcome().keyword();
    }

    private static String cell(Board board, int x, int y) {
        Block block = board.block(x, y);
        String empty = board.cell(x, y).kind().holdsBlock() ? ". " : "  ";
        String face = block == null ? empty : face(block);
        if (board.overlay(x, y) != null) {
            return "[" + face + "]";
        }
        return board.cell(x, y).layers().isEmpty() ? " " + face + " " : "(" + face + ")";
    }

    private static String face(Block block) {
        String color = block.color() < 0 ? "*" : String.valueOf(block.color());
        return switch (block.kind()) {
            case BLOCKER -> "# ";
            case INGREDIENT -> "@ ";
            default -> color + (block.special() == null ? " " : "*");
        };
    }
}
