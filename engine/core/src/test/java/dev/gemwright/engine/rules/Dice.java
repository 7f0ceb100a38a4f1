package dev.gemwright.engine.rules;

import static dev.gemwright.engine.rules.Notation.cells;

import dev.gemwright.engine.model.XY;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The random stream as the rules state it, sharing no code with the engine's, to foretell its picks. */
final class Dice {
    static final String SEEDS = "dev.gemwright.engine.rules.Dice#seeds";
    private static final long WORD = 0xFFFF_FFFFL;

    long state;

    Dice(long seed) {
        state = seed & WORD;
    }

    static LongStream seeds() {
        return LongStream.of(0, 1, 2, 3, 7, 42, 2026, WORD);
    }

    long draw() {
        state = (state * 747796405 + 2891336453L) & WORD;
        long word = (((state >> ((state >> 28) + 4)) ^ state) * 277803737) & WORD;
        return (word >> 22) ^ word;
    }

    Dice skip(int draws) {
        for (int i = 0; i < draws; i++) {
            draw();
        }
        return this;
    }

    int weighted(double... weights) {
        double target = draw() / Math.pow(2, 32) * Arrays.stream(weights).sum();
        int entry = 0;
        for (double running = weights[0]; running <= target; running += weights[entry]) {
            entry++;
        }
        return entry;
    }

    int uniform(int count) {
        return weighted(IntStream.range(0, count).mapToDouble(i -> 1).toArray());
    }

    XY among(String places) {
        return cells(places).get(uniform(cells(places).size()));
    }
}
