package dev.gemwright.editor.balance.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.sim.Rate;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FairnessTest {
    @Test
    void luckAloneSeldomSinglesOutAnOpening() {
        Random random = new Random(1);
        int alarms = 0;
        for (int level = 0; level < 200; level++) {
            double chance = random.nextDouble();
            Map<Long, Rate> openings = new HashMap<>();
            for (long seed = 0; seed < 30; seed++) {
                openings.put(
                        seed,
                        new Rate(
                                random.doubles(100)
                                        .filter(draw -> draw < chance)
                                        .count(),
                                100));
            }
            alarms += Fairness.of(openings).values().stream().allMatch(Fairness.USUAL::equals) ? 0 : 1;
        }
        assertThat(alarms).isLessThanOrEqualTo(10);
    }

    @Test
    void anOpeningFarFromTheRestIsSingledOut() {
        Map<Long, Rate> openings = new HashMap<>();
        LongStream.range(0, 30).forEach(seed -> openings.put(seed, new Rate(50, 100)));
        openings.putAll(Map.of(0L, new Rate(25, 100), 1L, new Rate(75, 100), 2L, new Rate(39, 100)));
        assertThat(Fairness.of(openings))
                .containsEntry(0L, Fairness.HARDER)
                .containsEntry(1L, Fairness.EASIER)
                .containsEntry(2L, Fairness.USUAL);
    }
}
