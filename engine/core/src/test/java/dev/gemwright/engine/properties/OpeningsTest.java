package dev.gemwright.engine.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.OpeningWinRate;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpeningsTest {
    private static final Trial TRIAL = Trial.of(
            Level.builder(BoardConfig.builder(6, 6)
                            .colors(5)
                            .moveLimit(6)
                            .goals(List.of(GoalDef.clearColor(0, 9)))
                            .build())
                    .build(),
            Bot.GREEDY);

    @Test
    void oneOpeningIsBothWonAndLostAndAlikeOnAnyThreads() throws InterruptedException {
        Rate rate = OpeningWinRate.winRate(TRIAL, 1, 100, 1);
        assertThat(rate.hits()).isBetween(1L, 99L);
        assertThat(OpeningWinRate.winRate(TRIAL, 1, 100, 3)).isEqualTo(rate);
    }

    @Test
    void theOpeningsAverageToTheLevelsWinRate() throws InterruptedException {
        long wins = 0;
        for (long seed = 1; seed <= 500; seed++) {
            wins += OpeningWinRate.winRate(TRIAL, seed, 4, 1).hits();
        }
        assertThat((double) wins / 2_000)
                .isCloseTo(new Simulation(TRIAL, 1).playTo(2_000).winRate().value(), within(0.05));
    }
}
