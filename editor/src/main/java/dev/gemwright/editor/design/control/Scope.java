package dev.gemwright.editor.design.control;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.XY;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the controls of one panel share.
 *
 * @param id starts the id of each control, which goes on with its slot's path
 * @param board the columns and rows that fixed places must lie within; 0,0 where there is no board
 * @param rules decide which of a piece's fields are of use; the usual ones where there is no level
 * @param catalogue the pieces that a reaction can name or put down
 */
public record Scope(
        String id, Art art, Supplier<XY> board, Supplier<BoardConfig> rules, Supplier<PieceCatalogue> catalogue) {
    /** For a piece that belongs to no level, whose actions therefore have no fixed places. */
    public static Scope offBoard(String id, Art art, Supplier<PieceCatalogue> catalogue) {
        BoardConfig usual =
                BoardConfig.builder(Limits.MIN_SIZE, Limits.MIN_SIZE).build();
        return new Scope(id, art, () -> new XY(0, 0), () -> usual, catalogue);
    }

    public static Scope of(String id, Art art, DesignModel model) {
        Supplier<BoardConfig> rules = () -> model.level().config();
        return new Scope(id, art, () -> new XY(rules.get().cols(), rules.get().rows()), rules, model::catalogue);
    }

    public boolean hasBoard() {
        return board.get().x() > 0;
    }

    public String idOf(Slot<?> slot) {
        return Stream.concat(Stream.of(id), slot.path().stream())
                .collect(Collectors.joining("-"))
                .replace('+', '-');
    }
}
