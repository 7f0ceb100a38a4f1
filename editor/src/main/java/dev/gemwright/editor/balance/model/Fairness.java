package dev.gemwright.editor.balance.model;

import dev.gemwright.engine.sim.Rate;
import java.util.HashMap;
import java.util.Map;

/** How an opening board compares with the others that were tested. */
public enum Fairness {
    HARDER,
    USUAL,
    EASIER;

    /** The chance that any opening at all is called harder or easier, when all are really alike. */
    private static final double FALSE_ALARM = 0.05;

    /**
     * Judges each seed's wins against the mean of all. Among many seeds some are lucky, so the test gets stricter with
     * their number.
     */
    public static Map<Long, Fairness> of(Map<Long, Rate> openings) {
        double mean =
                openings.values().stream().mapToDouble(Rate::value).average().orElse(0);
        double bar = FALSE_ALARM / 2 / openings.size();
        Map<Long, Fairness> verdicts = new HashMap<>();
        openings.forEach((seed, rate) -> verdicts.put(
                seed,
                atMost(rate.hits(), rate.games(), mean) < bar
                        ? HARDER
                        : atMost(rate.games() - rate.hits(), rate.games(), 1 - mean) < bar ? EASIER : USUAL));
        return verdicts;
    }

    /** The binomial chance of no more than this many hits. */
    private static double atMost(long hits, long games, double chance) {
        double sum = 0;
        double ways = 1;
        for (long k = 0; k <= hits; k++) {
            sum += ways * Math.pow(chance, (double) k) * Math.pow(1 - chance, (double) (games - k));
            ways *= (double) (games - k) / (double) (k + 1);
        }
        return sum;
    }
}
