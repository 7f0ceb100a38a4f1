package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.engine.model.GoalType;
import java.util.List;
import java.util.function.Function;

/** The palette's pieces, for menus that add one. Only painting can place a large piece. */
final class PaletteOptions {
    private PaletteOptions() {}

    static <P extends Part, T> List<Option<T>> options(
            DesignModel model, Art art, Class<P> type, Function<P, T> value) {
        return model.catalogue().pieces().stream()
                .filter(piece -> type.isInstance(piece.part())
                        && piece.part().width() * piece.part().height() == 1)
                .filter(piece -> piece.part().group() != PieceGroup.BLOCKS
                        || piece.part()
                                .goal()
                                .filter(goal -> goal.type() == GoalType.CLEAR_COLOR)
                                .isEmpty())
                .map(piece -> new Option<>(
                        value.apply(type.cast(piece.part())), piece.name(), PieceArt.icon(piece.part(), art)))
                .toList();
    }
}
