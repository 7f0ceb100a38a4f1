package dev.gemwright.engine.board;

import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.XY;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Boards as text. */
final class Dumps {
    private Dumps() {}

    /** The rows, joined by line feeds, with a dot for each cell that is not shown. */
    static String grid(Board board, Predicate<XY> shown) {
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
}
