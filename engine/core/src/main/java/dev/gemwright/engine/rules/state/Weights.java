package dev.gemwright.engine.rules.state;

import dev.gemwright.engine.model.Limits;
import java.util.Arrays;

/** A weighted choice, some of whose options can be barred for one draw. */
public final class Weights {
    private static final int SLICE_BITS = 24;

    /** For each set of colours, its members from the lowest, four bits to each. */
    private static final long[] SET_BITS = new long[1 << Limits.MAX_COLORS];

    static {
        for (int set = 1; set < SET_BITS.length; set++) {
            SET_BITS[set] = SET_BITS[set & (set - 1)] << 4 | Integer.numberOfTrailingZeros(set);
        }
    }

    private final double[] weights;
    private final double total;

    /** Whether every weight is 1, so that whole numbers give the very same picks. */
    private final boolean even;

    private final double[] unbarred;

    /** For each slice of the draws, the option that all of them pick, or -1 if they differ. */
    private final int[] slices = new int[1 << (Integer.SIZE - SLICE_BITS)];

    public Weights(double[] weights) {
        this.weights = weights;
        total = sum(weights);
        even = Arrays.stream(weights).allMatch(weight -> weight == 1);
        unbarred = weights.clone();
        for (int slice = 0; slice < slices.length; slice++) {
            int first = option((long) slice << SLICE_BITS, weights, total);
            slices[slice] = first == option(((slice + 1L) << SLICE_BITS) - 1, weights, total) ? first : -1;
        }
    }

    public int count() {
        return weights.length;
    }

    public int pick(Rng rng) {
        if (even) {
            return rng.pick(weights.length);
        }
        long draw = rng.draw();
        int option = slices[(int) (draw >>> SLICE_BITS)];
        return option >= 0 ? option : option(draw, weights, total);
    }

    public void bar(int option, boolean barred) {
        unbarred[option] = barred ? 0 : weights[option];
    }

    /** Picks a colour as if just those of these bits were barred. */
    public int pickWithout(int barred, Rng rng) {
        int open = ~barred & ((1 << weights.length) - 1);
        if (even && open != 0) {
            return (int) (SET_BITS[open] >>> (4 * rng.pick(Integer.bitCount(open)))) & 15;
        }
        if (barred == 0) {
            return pick(rng);
        }
        for (int option = 0; option < weights.length; option++) {
            unbarred[option] = weights[option] * (open >>> option & 1);
        }
        return pickUnbarred(rng);
    }

    /** Picks among the options that are not barred, or among all if that leaves nothing. */
    public int pickUnbarred(Rng rng) {
        double left = sum(unbarred);
        return left > 0 ? option(rng.draw(), unbarred, left) : pick(rng);
    }

    /** The first option whose running total exceeds the draw's share of the total. */
    static int option(long draw, double[] weights, double total) {
        double target = draw / 0x1p32 * total;
        double running = 0;
        int passed = 0;
        // Counting, instead of leaving the loop early, spares a branch that no predictor can learn.
        for (int i = 0; i < weights.length - 1; i++) {
            running += weights[i];
            passed += running > target ? 0 : 1;
        }
        return passed;
    }

    // Added one by one, unlike a stream's compensated sum, so that other languages get the same double.
    static double sum(double[] weights) {
        double sum = 0;
        for (double weight : weights) {
            sum += weight;
        }
        return sum;
    }
}
