package dev.gemwright.editor.tools;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.XY;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The fixed places that actions aim at. One that is left open means where the action fires. */
final class FixedAims {
    private FixedAims() {}

    /** The action with each of its places, open ones too, changed. Rows and columns are not places. */
    static Action withPlaces(Action action, Function<@Nullable XY, @Nullable XY> change) {
        if (action instanceof Action.Blast blast) {
            return new Action.Blast(change.apply(blast.at()), blast.radius());
        } else if (action instanceof Action.Paint paint) {
            return new Action.Paint(change.apply(paint.at()), paint.color());
        } else if (action instanceof Action.Hammer hammer) {
            return new Action.Hammer(change.apply(hammer.at()));
        } else if (action instanceof Action.Splat splat) {
            return new Action.Splat(change.apply(splat.at()), splat.radius(), splat.count());
        } else if (action instanceof Action.FreeSwap swap) {
            return new Action.FreeSwap(change.apply(swap.a()), change.apply(swap.b()));
        } else if (action instanceof Action.Custom custom) {
            return new Action.Custom(change.apply(custom.at()), custom.offsets());
        }
        return action;
    }
}
