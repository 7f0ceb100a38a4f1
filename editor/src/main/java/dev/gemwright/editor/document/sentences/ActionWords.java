package dev.gemwright.editor.document.sentences;

import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.check.analysis.ColorNames;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What specials and actions do. */
final class ActionWords {
    private ActionWords() {}

    /** What a special does when it fires, such as "clears its row". */
    static String of(SpecialDef special, PieceNames names) {
        return switch (special.kind()) {
            case ROW_CLEAR -> of(new Action.ClearRow(null), null, names);
            case COL_CLEAR -> of(new Action.ClearColumn(null), null, names);
            case BLAST -> of(new Action.Blast(null, special.radius()), null, names);
            case COLOR_CLEAR -> "clears every block of one colour";
            case SEEKER -> "flies to something that a goal needs";
            case CUSTOM -> of(Objects.requireNonNull(special.action()), null, names);
        };
    }

    /** What an action does when it is fired at these cells, or with null at the piece's own. */
    static String of(Action action, @Nullable String cells, PieceNames names) {
        if (action instanceof Action.ClearRow clear) {
            return line("row", clear.row(), cells);
        }
        if (action instanceof Action.ClearColumn clear) {
            return line("column", clear.col(), cells);
        }
        if (action instanceof Action.Blast blast) {
            String place = place(blast.at(), cells);
            if (blast.radius() >= Limits.MAX_SIZE - 1) {
                return "blasts the whole board";
            }
            return place.equals("its cell") && blast.radius() > 0
                    ? "clears the " + Grammar.square(blast.radius()) + " cells around it"
                    : "sets off " + Grammar.withArticle(Grammar.square(blast.radius())) + " blast on " + place;
        }
        if (action instanceof Action.ClearColor clear) {
            return "clears " + everyBlock(clear.color());
        }
        if (action instanceof Action.Paint paint) {
            Integer color = paint.color();
            return "paints " + place(paint.at(), cells)
                    + (color == null ? " in its colour" : " " + ColorNames.of(color));
        }
        if (action instanceof Action.Hammer hammer) {
            return "hits " + place(hammer.at(), cells);
        }
        if (action instanceof Action.Splat splat) {
            return "hits " + Wording.counted(splat.count(), "random block") + " near " + place(splat.at(), cells);
        }
        if (action instanceof Action.RandomClear clear) {
            return "hits " + Wording.counted(clear.count(), "random block");
        }
        if (action instanceof Action.ConvertAndFire convert) {
            PieceDef special = BlockInit.builder().special(convert.special()).build();
            return "fires " + everyBlock(convert.color()) + " as " + names.oneOf(List.of(special));
        }
        if (action instanceof Action.Custom custom) {
            return "clears a pattern of " + Wording.counted(custom.offsets().size(), "cell") + " around "
                    + place(custom.at(), cells);
        }
        if (action instanceof Action.FreeSwap) {
            return "swaps two blocks";
        }
        return action instanceof Action.Shuffle ? "shuffles the board" : "clears some cells";
    }

    private static String line(String line, @Nullable Integer number, @Nullable String cells) {
        if (number != null) {
            return "clears " + line + " " + number;
        }
        return cells == null ? "clears its " + line : "clears the " + line + " of " + cells;
    }

    private static String place(@Nullable XY at, @Nullable String cells) {
        return at != null ? "cell " + at.x() + "," + at.y() : Objects.requireNonNullElse(cells, "its cell");
    }

    private static String everyBlock(@Nullable Integer color) {
        return color == null ? "every block of its colour" : "every " + ColorNames.of(color) + " block";
    }
}
