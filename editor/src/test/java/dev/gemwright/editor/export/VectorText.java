package dev.gemwright.editor.export;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.tree.JsonPrinter;

/** A board as test vectors show it, for tests in other packages. */
public final class VectorText {
    private VectorText() {}

    public static String state(Board board) {
        return JsonPrinter.compact(TestVectors.state(board));
    }
}
