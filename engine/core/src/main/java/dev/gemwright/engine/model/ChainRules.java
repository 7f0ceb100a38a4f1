package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;

/** The options of the {@link Preset#CHAIN} preset. */
@AutoValue
public abstract class ChainRules {
    /** Orthogonal steps, three blocks or more, and loops that clear their colour. */
    public static final ChainRules DEFAULT = new AutoValue_ChainRules(4, 3, true);

    ChainRules() {}

    /** 4 for orthogonal steps, or 8 to allow diagonal ones. */
    public abstract int adjacency();

    /** The fewest different cells in a path. */
    public abstract int minLength();

    /** Whether a closed loop clears every block of its colour. */
    public abstract boolean loopClearsColor();

    /** A copy with another {@link #adjacency}. */
    public final ChainRules withAdjacency(int adjacency) {
        return new AutoValue_ChainRules(adjacency, minLength(), loopClearsColor());
    }

    /** A copy with another {@link #minLength}. */
    public final ChainRules withMinLength(int minLength) {
        return new AutoValue_ChainRules(adjacency(), minLength, loopClearsColor());
    }

    /** A copy with another {@link #loopClearsColor}. */
    public final ChainRules withLoopClearsColor(boolean loopClearsColor) {
        return new AutoValue_ChainRules(adjacency(), minLength(), loopClearsColor);
    }
}
