package dev.gemwright.engine.rules;

import dev.gemwright.engine.model.Limits;

/** A 32-bit LCG with PCG's RXS-M-XS output step, simple enough for any language to reproduce. */
public final class Rng {
    private static final double TWO_TO_THE_32 = 4294967296.0;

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

    /** An index by weight, for one draw. {@code total} is the weights' sum, added in order, and is positive. */
    int pick(double[] weights, double total) {
        double target = draw() / TWO_TO_THE_32 * total;
        double running = 0;
        int passed = 0;
        // Counting, instead of leaving the loop early, spares a branch that no predictor can learn.
        for (int i = 0; i < weights.length - 1; i++) {
            running += weights[i];
            passed += running > target ? 0 : 1;
        }
        return passed;
    }
}
