package dev.gemwright.engine.rules.state;

import dev.gemwright.engine.model.Limits;

/** A 32-bit LCG with PCG's RXS-M-XS output step, simple enough for any language to reproduce. */
public final class Rng {
    private int state;

    /** A stream that starts from this seed, modulo 2^32. */
    public Rng(long seed) {
        seed(seed);
    }

    /** Starts again from a seed or a saved {@link #state}. */
    public void seed(long seed) {
        state = (int) seed;
    }

    /** Where the stream stands, unsigned. */
    public long state() {
        return state & Limits.MAX_SEED;
    }

    /** The next draw, unsigned. */
    public long draw() {
        state = state * 747796405 + (int) 2891336453L;
        int word = ((state >>> ((state >>> 28) + 4)) ^ state) * 277803737;
        return ((word >>> 22) ^ word) & Limits.MAX_SEED;
    }

    /** One of {@code count} equally likely indices, for one draw. */
    public int pick(int count) {
        return (int) ((draw() * count) >>> 32);
    }

    /** A weighted pick, for a table that is seldom used. */
    public int pick(double[] weights) {
        return Weights.option(draw(), weights, Weights.sum(weights));
    }

    /** Picks one of the first {@code count} items for one draw, and closes the gap that it leaves. */
    public int take(int[] items, int count) {
        int index = pick(count);
        int item = items[index];
        System.arraycopy(items, index + 1, items, index, count - 1 - index);
        return item;
    }
}
