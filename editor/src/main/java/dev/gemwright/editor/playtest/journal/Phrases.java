package dev.gemwright.editor.playtest.journal;

import dev.gemwright.editor.art.builtin.GemColor;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.journal.DetonationKind;
import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.SpecialDef;
import java.util.Locale;
import java.util.Objects;

/** Names for the things that a journal mentions. */
public final class Phrases {
    private Phrases() {}

    /** A move as a short title. */
    public static String move(Move move) {
        if (move instanceof Move.AddMoves more) {
            return "Add " + Wording.counted(more.count(), "move");
        } else if (move instanceof Move.AddSeconds more) {
            return "Add " + Wording.counted(more.seconds(), "second");
        } else if (move instanceof Move.Elapse) {
            return "The time runs out";
        } else if (move instanceof Move.Apply apply) {
            return "Booster: " + action(apply.action());
        }
        return move instanceof Move.Path
                ? "Chain"
                : Wording.capital(spaced(move.type()).replace("shift", "slide"));
    }

    /** Why a game was lost. */
    public static String loss(LossReason reason) {
        return reason == LossReason.NO_MOVES ? "No move is possible on this board" : reason.words();
    }

    static String color(int color) {
        return color < 0 ? "colourless" : GemColor.of(color).displayName().toLowerCase(Locale.ROOT);
    }

    static String block(BlockInit block) {
        SpecialDef special = block.special();
        if (special != null) {
            return special(DetonationKind.valueOf(special.kind().name()));
        }
        return switch (block.kind()) {
            case BLOCKER -> "blocker";
            case INGREDIENT -> "ingredient";
            default -> color(Objects.requireNonNullElse(block.color(), BlockInit.COLORLESS)) + " block";
        };
    }

    static String special(DetonationKind kind) {
        return switch (kind) {
            case ROW_CLEAR -> "row special";
            case COL_CLEAR -> "column special";
            case BLAST -> "bomb";
            case COLOR_CLEAR -> "rainbow";
            case SEEKER -> "seeker";
            case CUSTOM -> "custom special";
            case COMBO -> "combo";
        };
    }

    static String match(MatchEvent match) {
        String shape = switch (match.shape()) {
            case THREE, FOUR, FIVE, LONGER -> "in a line";
            case L -> "in an L";
            case T -> "in a T";
            case CROSS -> "in a cross";
            case SQUARE -> "in a square";
            case GROUP -> "in a group";
        };
        return match.cells().size() + " " + color(match.color()) + " " + shape;
    }

    private static String action(Action action) {
        return spaced(action.type()).replace("color", "colour");
    }

    private static String spaced(String name) {
        return name.replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
    }
}
