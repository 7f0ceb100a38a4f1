package dev.gemwright.engine.sim;

import java.util.BitSet;

/**
 * The win rates of two versions of a level, over the same seeds.
 *
 * @param differing the seeds on which one version was won and the other lost
 */
public record RateChange(Rate before, Rate now, long differing) {
    private static final double Z = 1.959964;

    /** Compares as many games as both have played. Their trials must start from one seed. */
    public static RateChange between(Results before, Results now) {
        int games = (int) Math.min(Results.MARKED, Math.min(before.games(), now.games()));
        BitSet wins = before.wins(games);
        BitSet winsNow = now.wins(games);
        Rate old = new Rate(wins.cardinality(), games);
        wins.xor(winsNow);
        return new RateChange(old, new Rate(winsNow.cardinality(), games), wins.cardinality());
    }

    /** From -1 to 1; above 0 the level has become easier. */
    public double value() {
        return now.value() - before.value();
    }

    /** The lower end of the change's 95 % interval. */
    public double low() {
        return Math.max(-1, bound(-1));
    }

    public double high() {
        return Math.min(1, bound(1));
    }

    /** Whether it is more than luck: its interval leaves out 0. */
    public boolean isClear() {
        return low() > 0 || high() < 0;
    }

    /** Agresti and Min's interval for paired proportions: Wald's, with half a game added to each of the four outcomes. */
    private double bound(int sign) {
        double games = now.games() + 2.0;
        double gained = (double) now.hits() - before.hits();
        return (gained + sign * Z * Math.sqrt(differing + 1 - gained * gained / games)) / games;
    }
}
