package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.model.HitType;
import org.jspecify.annotations.Nullable;

/** Hears what happens to pieces in a round, and answers in the round's firing. */
public interface PieceWatcher {
    /** A hit is about to reach the piece in a plane of a cell. {@code colors} has a bit for each colour of match behind it. */
    void hit(int cell, int plane, HitType type, int colors, boolean damages);

    /** The piece is about to go; the cause is null for an ingredient that leaves by an exit. */
    void removing(int cell, int plane, @Nullable HitType cause, int colors);

    /** The player has swapped the block that now lies in this cell. */
    void swapped(int cell);

    boolean isWaiting();

    /** Gives the next answer, and returns whether there was one. */
    boolean answer();

    /** A move begins. */
    void reset();
}
