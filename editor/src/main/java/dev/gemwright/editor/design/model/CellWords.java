package dev.gemwright.editor.design.model;

import dev.gemwright.editor.art.builtin.GemColor;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.NumberPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.document.parts.StartPart;
import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.tools.Bodies;
import dev.gemwright.editor.tools.CellEdge;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Cells in designers' words, for the status bar. */
public final class CellWords {
    private CellWords() {}

    /** Such as {@code 3,4   crate, 2 hp, over jelly}. */
    public static String cell(Level level, XY at, PieceCatalogue catalogue) {
        CellContents contents = new Bodies(level).seen(at);
        List<String> stack = new ArrayList<>();
        List<String> board = new ArrayList<>();
        List<Part> parts = new ArrayList<>(contents.parts());
        if (contents.ground().kind().holdsBlock() && parts.stream().noneMatch(part -> part.plane() == Plane.BLOCKS)) {
            parts.add(contents.placed().overlay() == null ? 0 : 1, StartPart.DEALT);
        }
        parts.remove(new GroundPart(Ground.FLOOR));
        for (Part part : parts) {
            (part.plane() == Plane.BOARD ? board : stack).add(part(part, catalogue));
        }
        if (!contents.placed().flow().equals(CellState.DEFAULT_FLOW)) {
            String ways = contents.placed().flow().stream().map(Dir::keyword).collect(Collectors.joining(" or "));
            board.add(ways.isEmpty() ? "no flow" : "flows " + ways);
        }
        if (contents.placed().portal() != null) {
            board.add("portal to " + contents.placed().portal());
        }
        if (contents.placed().beltTo() != null) {
            board.add("feeds " + contents.placed().beltTo());
        }
        for (Dir side : CellEdge.SIDES) {
            CellEdge.of(at, side).wallIn(level).ifPresent(wall -> board.add(part(new WallPart(wall, side), catalogue)));
        }
        if (!stack.isEmpty()) {
            board.add(0, String.join(", over ", stack));
        }
        return at + "   " + String.join("; ", board);
    }

    /** Such as {@code 9 × 9, 73 cells}. */
    public static String board(Level level) {
        BoardConfig config = level.config();
        long cells = String.join("", config.layout())
                .chars()
                .mapToObj(symbol -> Ground.ofSymbol((char) symbol))
                .filter(ground -> ground != null && ground.kind().holdsBlock())
                .count();
        return config.cols() + " × " + config.rows() + ", " + Wording.counted(cells, "cell");
    }

    /** A part's name within a sentence. */
    public static String name(Part part, PieceCatalogue catalogue) {
        return catalogue.identify(part).name().toLowerCase(Locale.ROOT);
    }

    private static String part(Part part, PieceCatalogue catalogue) {
        StringBuilder words = new StringBuilder(name(part, catalogue));
        if (part instanceof WallPart wall) {
            words.append(
                    wall.side() == Dir.UP
                            ? " above"
                            : wall.side() == Dir.DOWN
                                    ? " below"
                                    : " on the " + wall.side().keyword());
        }
        if (part.isLarge()) {
            words.append(' ').append(part.width()).append(" × ").append(part.height());
        }
        if (part instanceof StartPart) {
            words.append(part == StartPart.DEALT ? " block" : " start");
        }
        if (part instanceof GroundPart ground && ground.ground().belt() != null) {
            words.append(' ').append(ground.ground().belt().keyword());
        }
        if (part instanceof BlockPart placed) {
            BlockInit block = placed.block();
            boolean gem = block.kind() == BlockKind.NORMAL && block.tags().isEmpty();
            if (placed.color() >= 0 && !gem) {
                words.insert(0, GemColor.of(placed.color()).displayName().toLowerCase(Locale.ROOT) + " ");
            }
            words.append(
                    placed.group() == PieceGroup.SPECIALS
                            ? " special"
                            : gem && (block.color() == null || placed.color() >= 0) ? " block" : "");
            List<NumberPart> numbers = NumberPart.of(block);
            Collections.reverse(numbers);
            numbers.forEach(number -> words.append(", " + number.kind() + " " + number.value()));
        }
        return words.append(part.hp() > 1 ? ", " + part.hp() + " hp" : "").toString();
    }
}
