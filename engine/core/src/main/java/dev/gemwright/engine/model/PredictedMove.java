package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import dev.gemwright.engine.internal.Internal;

/** A legal move, with the best match that it makes. */
@AutoValue
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
public abstract class PredictedMove {
    PredictedMove() {}

    /**
     * A prediction for this move.
     *
     * @hidden
     */
    @Internal
    public static PredictedMove of(Move move, MatchShape shape, int length, int value) {
        return new AutoValue_PredictedMove(move, shape, length, value);
    }

    /** The move, ready to be played. */
    public abstract Move move();

    /** The shape of its best match; {@link MatchShape#GROUP} for a tap, a path, or a move that matches nothing. */
    public abstract MatchShape shape();

    /** The blocks in that match or group; for a move that matches nothing, the specials that it sets off. */
    public abstract int length();

    /** What the move does for the goals at first sight; higher is better. The scale is no promise and may be improved. */
    public abstract int value();
}
