package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;

/** What the moves that are left at a win are worth. A level with no move limit has none left. */
@AutoValue
public abstract class WinBonus {
    /** No bonus. */
    public static final WinBonus NONE = points(0);

    WinBonus() {}

    /** This many points for each move left. */
    public static WinBonus points(int pointsPerMove) {
        return new AutoValue_WinBonus(pointsPerMove);
    }

    /** The points for each move left. They are not multiplied, and a game's own scorer is not asked. */
    public abstract int pointsPerMove();

    /** A copy with another {@link #pointsPerMove}. */
    public final WinBonus withPointsPerMove(int pointsPerMove) {
        return new AutoValue_WinBonus(pointsPerMove);
    }
}
