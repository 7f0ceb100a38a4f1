package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import java.util.List;

/** What the moves that are left at a win are worth. Under a time limit, every {@link BoardConfig#SECONDS_PER_MOVE}
 * seconds left count as a move. A level with no limit has none left. */
@AutoValue
public abstract class WinBonus {
    /** No bonus. */
    public static final WinBonus NONE = points(0);

    WinBonus() {}

    /** This many points for each move left. */
    public static WinBonus points(int pointsPerMove) {
        return new AutoValue_WinBonus(pointsPerMove, List.of());
    }

    /** The points for each move left. They are not multiplied, and a game's own scorer is not asked. */
    public abstract int pointsPerMove();

    /** Each move left turns a random block into one of these, and then every special fires. Empty for no such finale. */
    public abstract List<SpecialDef> specials();

    /** A copy with another {@link #pointsPerMove}. */
    public final WinBonus withPointsPerMove(int pointsPerMove) {
        return new AutoValue_WinBonus(pointsPerMove, specials());
    }

    /** A copy with other {@link #specials}. */
    public final WinBonus withSpecials(List<SpecialDef> specials) {
        return new AutoValue_WinBonus(pointsPerMove(), List.copyOf(specials));
    }
}
