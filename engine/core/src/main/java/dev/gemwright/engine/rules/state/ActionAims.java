package dev.gemwright.engine.rules.state;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.grid.Geometry;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where an action is aimed. */
public final class ActionAims {
    private ActionAims() {}

    /** The cell at which the action fires when aimed at {@code aim}, or {@link Geometry#NOWHERE} off the board. */
    public static int cell(Action action, int aim, Geometry geometry) {
        if (action instanceof Action.ClearRow line) {
            return geometry.cell(geometry.x(aim), or(line.row(), geometry.y(aim)));
        }
        if (action instanceof Action.ClearColumn line) {
            return geometry.cell(or(line.col(), geometry.x(aim)), geometry.y(aim));
        }
        XY place = place(action);
        return place == null ? aim : geometry.cell(place);
    }

    /** The action's own colour, or else the aimed one. */
    public static int color(Action action, int aimed) {
        if (action instanceof Action.ClearColor clear) {
            return or(clear.color(), aimed);
        }
        if (action instanceof Action.Paint paint) {
            return or(paint.color(), aimed);
        }
        return action instanceof Action.ConvertAndFire convert ? or(convert.color(), aimed) : aimed;
    }

    /** The one cell that the action names, or null if it names none. */
    public static @Nullable XY place(Action action) {
        if (action instanceof Action.Blast blast) {
            return blast.at();
        } else if (action instanceof Action.Paint paint) {
            return paint.at();
        } else if (action instanceof Action.Hammer hammer) {
            return hammer.at();
        } else if (action instanceof Action.Splat splat) {
            return splat.at();
        } else if (action instanceof Action.FreeSwap swap) {
            return swap.a();
        }
        return action instanceof Action.Custom custom ? custom.at() : null;
    }

    /** The field that the action leaves open, or null if it is fully aimed. */
    public static @Nullable String openField(Action action) {
        if (action instanceof Action.FreeSwap swap) {
            return swap.a() == null ? "a" : swap.b() == null ? "b" : null;
        }
        XY anywhere = new XY(0, 0);
        if (!action.aimedAt(anywhere, BlockInit.COLORLESS).equals(action)) {
            return action instanceof Action.ClearRow ? "row" : action instanceof Action.ClearColumn ? "col" : "at";
        }
        return action.aimedAt(anywhere, 0).equals(action) ? null : "color";
    }

    /** Whether aiming a booster's action can give this one, which fires at this place. */
    public static boolean fits(Action booster, Action played, XY place) {
        Action aimed = booster.aimedAt(place, color(played, BlockInit.COLORLESS));
        if (aimed instanceof Action.FreeSwap swap && swap.b() == null && played instanceof Action.FreeSwap other) {
            return Objects.equals(swap.a(), other.a());
        }
        return aimed.equals(played);
    }

    private static int or(@Nullable Integer value, int fallback) {
        return value == null ? fallback : value;
    }
}
