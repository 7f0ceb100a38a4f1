package dev.gemwright.engine.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.GameRecord;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import dev.gemwright.engine.sim.Tuning;
import java.util.List;
import org.junit.jupiter.api.Test;

class TuningTest {
    private static final int GAMES = 200;

    private static Trial trial(int limit, GoalDef... goals) {
        BoardConfig config = BoardConfig.builder(6, 6)
                .colors(5)
                .moveLimit(limit)
                .goals(List.of(goals))
                .build();
        return Trial.of(Level.builder(config).build(), Bot.GREEDY);
    }

    @Test
    void findsTheNearestLimitWhereverItStarts() throws InterruptedException {
        GoalDef goal = GoalDef.clearColor(0, 40);
        Results curve = new Simulation(trial(100, goal), 2).playTo(GAMES);
        for (int start : List.of(0, 2, 100)) {
            Tuning.Limit limit = Tuning.moveLimit(trial(start, goal), 0.7, GAMES, 2);
            assertThat(limit.reached()).isTrue();
            double miss = Math.abs(curve.winRateAt(limit.moves()).value() - 0.7);
            assertThat(Math.abs(curve.winRateAt(limit.moves() - 1).value() - 0.7))
                    .isGreaterThan(miss);
            assertThat(Math.abs(curve.winRateAt(limit.moves() + 1).value() - 0.7))
                    .isGreaterThanOrEqualTo(miss);
            Trial fresh = trial(limit.moves(), goal).withSeed(1 + GAMES);
            assertThat(limit.rate())
                    .isEqualTo(new Simulation(fresh, 1).playTo(GAMES).winRate());
        }
    }

    @Test
    void saysSoWhenNoLimitWins() throws InterruptedException {
        Tuning.Limit limit = Tuning.moveLimit(trial(9, GoalDef.ingredients(1)), 0.5, 3, 1);
        assertThat(limit.reached()).isFalse();
        assertThat(List.of(limit.moves(), limit.searched())).containsExactly(9, Tuning.WIDEST);
        assertThat(Tuning.moveLimit(trial(9), 0.5, 3, 1).searched()).isEqualTo(9);
    }

    @Test
    void starsAreRoundAndPartTheWins() throws InterruptedException {
        Results results = new Simulation(trial(30, GoalDef.clearColor(0, 40)), 2).playTo(GAMES);
        List<Long> stars = Tuning.stars(results);
        List<GameRecord> wins =
                results.records().stream().filter(GameRecord::won).toList();
        List<Long> percent = stars.stream()
                .map(star ->
                        100 * wins.stream().filter(game -> game.score() >= star).count() / wins.size())
                .toList();
        assertThat(stars).allMatch(star -> star.toString().matches("\\d\\d0+"));
        assertThat(percent.get(0)).isBetween(88L, 100L);
        assertThat(percent.get(1)).isBetween(40L, 60L);
        assertThat(percent.get(2)).isBetween(8L, 22L);
    }

    @Test
    void starsRiseEvenWhenEveryScoreIsTheSame() throws InterruptedException {
        assertThat(Tuning.stars(new Simulation(trial(0), 1).playTo(5))).containsExactly(10L, 20L, 30L);
    }

    @Test
    void theFirstSeedThatCannotBeDealtIsNamed() {
        BoardConfig cramped =
                BoardConfig.builder(3, 3).layout(List.of(".#.", "###", ".#.")).build();
        Trial trial = Trial.of(Level.builder(cramped).build(), Bot.RANDOM).withSeed(41);
        assertThatThrownBy(() -> Tuning.moveLimit(trial, 0.5, GAMES, 4))
                .isInstanceOf(BoardException.class)
                .hasMessageContaining("for seed 41, no legal move");
    }
}
