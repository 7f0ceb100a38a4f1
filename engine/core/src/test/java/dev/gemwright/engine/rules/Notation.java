package dev.gemwright.engine.rules;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.Cell;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Boards as text: one character a cell, rows apart by spaces. A digit is a plain block of that colour, {@code o} a
 * colourless one, {@code X} a crate, {@code W} a static wall that no hit damages, {@code I} an ingredient, and
 * {@code - | B C K *} a row, column, blast, colour, seeker or custom special of colour 9. {@code .} is empty, {@code #} a
 * hole, {@code ~} a conduit and {@code ?} a cell to be dealt.
 */
final class Notation {
    private static final String SPECIALS = "-|BCK*";

    private Notation() {}

    static XY at(int x, int y) {
        return new XY(x, y);
    }

    /** Reads places such as {@code "0,0 1,0"}. */
    static List<XY> cells(String places) {
        return Stream.of(places.split(" "))
                .map(place -> place.split(",", -1))
                .map(xy -> at(Integer.parseInt(xy[0]), Integer.parseInt(xy[1])))
                .toList();
    }

    /** The block that a character stands for, or null. */
    static BlockInit piece(char symbol) {
        BlockInit.Builder block = BlockInit.builder();
        return switch (symbol) {
            case '.', '#', '~', '?' -> null;
            case 'o' -> block.color(BlockInit.COLORLESS).build();
            case 'X' -> block.kind(BlockKind.BLOCKER).build();
            case 'W' ->
                block.kind(BlockKind.BLOCKER).isStatic(true).hitFilter(Set.of()).build();
            case 'I' -> block.kind(BlockKind.INGREDIENT).build();
            case '-', '|', 'B', 'C', 'K' ->
                block.color(9)
                        .special(SpecialDef.of(SpecialKind.values()[SPECIALS.indexOf(symbol)]))
                        .build();
            case '*' ->
                block.color(9)
                        .special(SpecialDef.custom(new Action.Hammer(null)))
                        .build();
            default -> BlockInit.ofColor(Integer.parseInt(String.valueOf(symbol)));
        };
    }

    static char symbol(Board board, XY at) {
        Block block = board.block(at.x(), at.y());
        if (block == null) {
            Cell cell = board.cell(at.x(), at.y());
            return cell.kind().holdsBlock() ? '.' : cell.state().ground().symbol();
        }
        return switch (block.kind()) {
            case SPECIAL -> SPECIALS.charAt(block.special().kind().ordinal());
            case BLOCKER -> block.hitFilter().isEmpty() ? 'W' : 'X';
            case INGREDIENT -> 'I';
            case NORMAL -> block.color() < 0 ? 'o' : Character.forDigit(block.color(), 10);
        };
    }

    /** Reads a move such as {@code "swap 0,0 1,0"}. */
    static Move move(String text) {
        String[] words = text.split(" ", 2);
        List<XY> cells = cells(words[1]);
        return switch (words[0]) {
            case "swap" -> new Move.Swap(cells.get(0), cells.get(1));
            case "tap" -> new Move.Tap(cells.get(0));
            case "path" -> new Move.Path(cells);
            case "hammer" -> new Move.Apply(new Action.Hammer(cells.get(0)));
            default -> throw new IllegalArgumentException("no such move: " + text);
        };
    }
}
