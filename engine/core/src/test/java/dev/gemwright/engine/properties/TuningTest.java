package dev.gemwright.engine.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.WinBonus;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.GameRecord;
import dev.gemwright.engine.sim.Playout;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.StarSuggestion;
import dev.gemwright.engine.sim.Trial;
import dev.gemwright.engine.sim.Tuning;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
        StarSuggestion suggestion = StarSuggestion.from(results);
        List<Long> stars = suggestion.stars();
        List<GameRecord> wins = wins(suggestion.applyTo(results.trial().level()));
        List<Long> percent = stars.stream()
                .map(star ->
                        100 * wins.stream().filter(game -> game.score() >= star).count() / wins.size())
                .toList();
        assertThat(stars).allMatch(star -> star.toString().matches("\\d\\d0+"));
        assertThat(percent.get(0)).isEqualTo(100);
        assertThat(percent.get(1)).isBetween(40L, 60L);
        assertThat(percent.get(2)).isBetween(8L, 22L);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10})
    void aBonusThatIsMissingOrTooSmallBecomesOneThatRewardsQuickWins(int points) throws InterruptedException {
        Level level = withBonus(points);
        assertThat(starsOfQuickLessSlowWins(
                        level.toBuilder().stars(List.of(1L, 3500L, 4500L)).build()))
                .isNegative();

        Level suggested = StarSuggestion.from(play(level)).applyTo(level);

        assertThat(suggested.config().winBonus().pointsPerMove()).isGreaterThan(points);
        assertThat(starsOfQuickLessSlowWins(suggested)).isGreaterThan(1);
    }

    @Test
    void aBonusThatIsLargeEnoughIsKept() throws InterruptedException {
        assertThat(StarSuggestion.from(play(withBonus(777))).bonus()).isEqualTo(WinBonus.points(777));
    }

    @Test
    void theMovesPastTheLimitAreNoPartOfTheBonus() throws InterruptedException {
        Level level = withBonus(1000);
        for (GameRecord game : play(level).records().subList(0, 20)) {
            Board board = level.createBoard(game.seed());
            Playout.moves(level, Bot.GREEDY, game.seed(), 30).forEach(board::play);
            assertThat(List.of(game.score(), game.movesLeft())).isEqualTo(List.of(board.score(), board.movesLeft()));
        }
    }

    private static Level withBonus(int points) {
        BoardConfig config = trial(30, GoalDef.clearColor(0, 40)).level().config();
        return Level.builder(
                        config.toBuilder().winBonus(WinBonus.points(points)).build())
                .build();
    }

    private static Results play(Level level) throws InterruptedException {
        return new Simulation(Trial.of(level, Bot.GREEDY), 2).playTo(GAMES);
    }

    private static List<GameRecord> wins(Level level) throws InterruptedException {
        return play(level).records().stream().filter(GameRecord::won).toList();
    }

    private static double starsOfQuickLessSlowWins(Level level) throws InterruptedException {
        int[] stars = wins(level).stream()
                .sorted(Comparator.comparingInt(GameRecord::movesToWin))
                .mapToInt(win -> level.starsEarned(win.score(), Outcome.WON))
                .toArray();
        int third = stars.length / 3;
        return IntStream.range(0, third)
                .map(i -> stars[i] - stars[stars.length - 1 - i])
                .average()
                .orElseThrow();
    }

    @Test
    void starsRiseEvenWhenEveryScoreIsTheSame() throws InterruptedException {
        assertThat(StarSuggestion.from(new Simulation(trial(0), 1).playTo(5)).stars())
                .containsExactly(10L, 20L, 30L);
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
