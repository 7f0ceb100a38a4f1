package dev.gemwright.editor.art;

import dev.gemwright.editor.art.builtin.GemColor;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.SpecialFamily;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** What a player reads beside the picture of a goal or a booster. */
public final class Captions {
    private Captions() {}

    public static String of(GoalDef goal, LoadedSkin loadedSkin) {
        String kind = goal.label();
        return switch (goal.type()) {
            case SCORE -> "Points";
            case CLEAR_COLOR -> GemColor.of(goal.color()).displayName();
            case INGREDIENTS -> goal.count() == 1 ? "Ingredient" : "Ingredients";
            case FIRE_SPECIALS -> goal.count() == 1 ? "Special" : "Specials";
            case FIRE_SPECIAL -> plural(goal.families().get(0));
            case FIRE_COMBO ->
                of(goal.families().get(0)) + " + " + of(goal.families().get(1)).toLowerCase(Locale.ROOT);
            case CLEAR_TAGGED, EXIT_TAGGED -> name(kind, loadedSkin, ArtKey.tag(kind));
            case CLEAR_LAYER -> name(kind, loadedSkin, ArtKey.layer(kind));
            case CLEAR_OVERLAY -> name(kind, loadedSkin, ArtKey.overlay(kind));
            case COVER_CELLS ->
                "Spread " + name(kind, loadedSkin, ArtKey.layer(kind)).toLowerCase(Locale.ROOT);
            case CLEAR_ALL ->
                "No "
                        + name(kind, loadedSkin, ArtKey.tag(kind), ArtKey.overlay(kind), ArtKey.layer(kind))
                                .toLowerCase(Locale.ROOT)
                        + " left";
            case COLLECT, UNCOVER_ITEMS -> spaced(kind);
        };
    }

    public static String of(SpecialFamily family) {
        return switch (family) {
            case LINE -> "Line";
            case BLAST -> "Bomb";
            case COLOR_CLEAR -> "Rainbow";
            case SEEKER -> "Seeker";
            case CUSTOM -> "Custom";
        };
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
        return Wording.capital(name.replace('_', ' ').replace('-', ' '));
    }

    private static String plural(SpecialFamily family) {
        return of(family) + (family == SpecialFamily.LINE || family == SpecialFamily.CUSTOM ? " specials" : "s");
    }

    /** The name of the project's own piece with one of these keys, or else the kind in words. */
    private static String name(String kind, LoadedSkin loadedSkin, ArtKey... keys) {
        return Stream.of(keys)
                .map(loadedSkin.own()::get)
                .filter(Objects::nonNull)
                .map(OwnPiece::name)
                .findFirst()
                .orElseGet(() -> spaced(kind));
    }
}
