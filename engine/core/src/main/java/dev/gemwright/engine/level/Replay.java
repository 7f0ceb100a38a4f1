package dev.gemwright.engine.level;

import com.google.auto.value.AutoValue;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The moves of one game, which play it again on the same level. */
@AutoValue
public abstract class Replay {
    Replay() {}

    /** These moves, for whichever seed the level has. */
    public static Replay of(List<Move> moves) {
        return new AutoValue_Replay(null, null, List.copyOf(moves));
    }

    /** The seed that the game was dealt from, or null for the level's own. */
    public abstract @Nullable Long seed();

    /** The hash of the level that was played, or null if it is unknown. */
    public abstract @Nullable String levelHash();

    /** The moves, first to last. */
    public abstract List<Move> moves();

    /** A copy with this seed. */
    public final Replay withSeed(long seed) {
        return new AutoValue_Replay(seed & Limits.MAX_SEED, levelHash(), moves());
    }

    /** A copy with this level hash. */
    public final Replay withLevelHash(String levelHash) {
        return new AutoValue_Replay(seed(), levelHash, moves());
    }
}
