package dev.gemwright.editor.design.control;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.engine.model.XY;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the controls of one panel share.
 *
 * @param id starts the id of each control, which goes on with its slot's path
 * @param board the columns and rows that fixed places must lie within; 0,0 where there is no board
 */
public record Scope(String id, Art art, Supplier<XY> board) {
    /** For a piece that belongs to no level, whose actions therefore have no fixed places. */
    public static Scope offBoard(String id, Art art) {
        return new Scope(id, art, () -> new XY(0, 0));
    }

    public static Scope of(String id, Art art, DesignModel model) {
        return new Scope(
                id,
                art,
                () -> new XY(
                        model.level().config().cols(), model.level().config().rows()));
    }

    public String idOf(Slot<?> slot) {
        return Stream.concat(Stream.of(id), slot.path().stream())
                .collect(Collectors.joining("-"))
                .replace('+', '-');
    }
}
