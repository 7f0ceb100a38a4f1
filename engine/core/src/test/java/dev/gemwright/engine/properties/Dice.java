package dev.gemwright.engine.properties;

import dev.gemwright.engine.rules.state.Rng;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded choices. */
final class Dice {
    private final Rng rng;

    private boolean usesNewRules = true;

    /** Dice whose levels use only what version 1 of the format has, and so stay the same as rules are added. */
    static Dice ofFirstVersion(long seed) {
        Dice dice = new Dice(seed);
        dice.usesNewRules = false;
        return dice;
    }

    Dice(long seed) {
        // Drawn from once, so that neighbouring seeds share nothing.
        rng = new Rng(new Rng(seed).draw());
    }

    /** A number within bounds, both included. */
    int between(int min, int max) {
        return min + rng.pick(max - min + 1);
    }

    /** Whether to use a rule that came after version 1. */
    boolean percentIfNew(int chance) {
        return usesNewRules && percent(chance);
    }

    boolean percent(int chance) {
        return rng.pick(100) < chance;
    }

    /** How often a level uses a mechanic, in percent: never, in most levels, so that each also shows on its own. */
    int rate(int most) {
        return percent(35) ? between(1, most) : 0;
    }

    <T> T oneOf(List<T> options) {
        return options.get(rng.pick(options.size()));
    }

    <T> T oneOf(T[] options) {
        return options[rng.pick(options.length)];
    }

    <T> Set<T> someOf(T[] options) {
        return Arrays.stream(options).filter(option -> percent(55)).collect(Collectors.toSet());
    }

    <T> List<T> listOf(int min, int max, Supplier<T> item) {
        return Stream.generate(item).limit(between(min, max)).toList();
    }
}
