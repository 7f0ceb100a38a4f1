package dev.gemwright.editor.art;

import dev.gemwright.editor.art.builtin.GemColor;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.GoalDef;

/** What a player reads beside the picture of a goal or a booster. */
public final class Captions {
    private Captions() {}

    public static String of(GoalDef goal, LoadedSkin loadedSkin) {
        return loadedSkin.countedBy(goal).map(OwnPiece::name).orElseGet(() -> switch (goal.type()) {
            case SCORE -> "Points";
            case CLEAR_COLOR -> GemColor.of(goal.color()).displayName();
            case INGREDIENTS -> "Ingredients";
            case FIRE_SPECIALS -> "Specials";
            default -> spaced(goal.label());
        });
    }

    public static String of(Action action) {
        if (action instanceof Action.Blast blast) {
            long side = 2L * blast.radius() + 1;
            return "Blast " + side + "×" + side;
        } else if (action instanceof Action.Splat splat) {
            return "Splat: " + splat.count() + " at random nearby";
        } else if (action instanceof Action.RandomClear random) {
            return "Clear " + random.count() + " at random";
        }
        return switch (action.type()) {
            case "hammer" -> "Hammer";
            case "clearRow" -> "Clear a row";
            case "clearColumn" -> "Clear a column";
            case "clearColor" -> "Clear a colour";
            case "paint" -> "Paint";
            case "freeSwap" -> "Free swap";
            case "shuffle" -> "Shuffle";
            case "convertAndFire" -> "Turn a colour into specials and fire them";
            default -> "Clear a pattern";
        };
    }

    /** A kind or a tag as words, with a capital. */
    public static String spaced(String name) {
        return Wording.capital(name.replace('_', ' '));
    }
}
