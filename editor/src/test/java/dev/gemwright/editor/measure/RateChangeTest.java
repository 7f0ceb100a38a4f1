package dev.gemwright.editor.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.RateChange;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RateChangeTest {
    @Test
    void theIntervalHoldsTheTrueChangeNineteenTimesInTwenty() {
        Random random = new Random(1);
        int held = 0;
        for (int run = 0; run < 4_000; run++) {
            int lost = 0;
            int gained = 0;
            int both = 0;
            for (int game = 0; game < 250; game++) {
                int outcome = random.nextInt(100);
                lost += outcome < 5 ? 1 : 0;
                gained += outcome >= 5 && outcome < 15 ? 1 : 0;
                both += outcome >= 60 ? 1 : 0;
            }
            RateChange change = new RateChange(new Rate(both + lost, 250), new Rate(both + gained, 250), lost + gained);
            held += change.low() <= 0.05 && 0.05 <= change.high() ? 1 : 0;
        }
        assertThat(held / 4_000.0).isBetween(0.94, 0.965);
    }

    @Test
    void aChangeIsClearerTheFewerSeedsEndDifferently() {
        Rate before = new Rate(500, 1_000);
        Rate now = new Rate(520, 1_000);
        assertThat(new RateChange(before, now, 500).isClear()).isFalse();
        assertThat(new RateChange(before, now, 20).isClear()).isTrue();
        assertThat(RateWords.change(new RateChange(now, before, 20)))
                .isEqualTo("−2.0 points (95 % interval −2.9 to −1.1)");
    }

    @Test
    void gamesArePairedByTheirSeedsOnAnyNumberOfThreads() throws InterruptedException {
        Results before = new Simulation(Trial.of(QuickLevels.level(2), Bot.DEFAULT), 1).playTo(300);
        Results now = new Simulation(Trial.of(QuickLevels.level(3), Bot.DEFAULT), 3).playTo(400);
        long differing = IntStream.range(0, 300)
                .filter(game -> before.records().get(game).won()
                        != now.records().get(game).won())
                .count();

        assertThat(differing).isPositive();
        assertThat(RateChange.between(before, now))
                .isEqualTo(new RateChange(
                        before.winRate(), QuickLevels.rate(QuickLevels.level(3), Bot.DEFAULT, 300), differing));
    }
}
