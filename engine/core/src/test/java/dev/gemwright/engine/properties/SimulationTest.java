package dev.gemwright.engine.properties;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.GameRecord;
import dev.gemwright.engine.sim.Playout;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Scores;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class SimulationTest {
    private static final int LEVELS = Integer.getInteger("simulation.levels", 40);
    private static final int GAMES = 3;
    private static final Level PLAIN = Level.builder(BoardConfig.builder(7, 7)
                    .colors(5)
                    .moveLimit(6)
                    .goals(List.of(GoalDef.clearColor(0, 12)))
                    .build())
            .build();

    @Test
    void eachGameIsTheOneThatItsPlayoutShowsOnABoard() throws InterruptedException {
        int won = 0;
        for (int seed = 0; seed < LEVELS; seed++) {
            Level level = withLimit(SmallLevels.of(seed), 1 + seed % 4);
            Bot bot = Bot.values()[seed % Bot.values().length];
            Results results = dealable(Trial.of(level, bot).withHorizon(0));
            if (results == null) {
                continue;
            }
            long cleared = 0;
            long moves = 0;
            for (GameRecord game : results.records()) {
                Board board = level.createBoard(game.seed());
                for (Move move : Playout.moves(level, bot, game.seed(), 1_000)) {
                    cleared += board.play(move).totals().blocksCleared();
                }
                moves += board.moveCount();
                won += game.won() ? 1 : 0;
                assertThat(game.won()).as("level %d", seed).isEqualTo(board.outcome() == Outcome.WON);
                assertThat(game.loss()).as("level %d", seed).isEqualTo(board.lossReason());
                assertThat(game.score()).as("level %d", seed).isEqualTo(board.score());
            }
            assertThat(List.of(results.moves(), results.blocksCleared()))
                    .as("level %d", seed)
                    .containsExactly(moves, cleared);
        }
        assertThat(won).isPositive();
    }

    @Test
    void theCurveAtEachLimitIsARunWithThatLimit() throws InterruptedException {
        for (int seed = 0; seed < LEVELS; seed++) {
            Level level = withLimit(SmallLevels.of(seed), 2);
            Bot bot = Bot.values()[seed % Bot.values().length];
            Results curve = dealable(Trial.of(level, bot));
            for (int limit = 1; curve != null && limit <= 4; limit++) {
                Results run = dealable(Trial.of(withLimit(level, limit), bot).withHorizon(0));
                assertThat(curve.winRateAt(limit))
                        .as("level %d, limit %d", seed, limit)
                        .isEqualTo(run.winRate());
                if (limit == 2) {
                    assertThat(curve.records().stream().map(GameRecord::loss).toList())
                            .as("level %d", seed)
                            .isEqualTo(
                                    run.records().stream().map(GameRecord::loss).toList());
                }
            }
        }
    }

    @Test
    void threadsAndPausesChangeNothing() throws InterruptedException {
        for (Bot bot : Bot.values()) {
            Trial trial = Trial.of(PLAIN, bot).withSeed(0xFFFF_FFF0L);
            Simulation paused = new Simulation(trial, 3);
            paused.playTo(7);
            assertThat(paused.playTo(40))
                    .usingRecursiveComparison()
                    .ignoringFields("trial")
                    .isEqualTo(new Simulation(trial, 1).playTo(40));
        }
    }

    @Test
    void aCallerCanStepInBeforeEachGame() throws InterruptedException {
        AtomicInteger calls = new AtomicInteger();
        Results results = new Simulation(Trial.of(PLAIN, Bot.RANDOM), 3, calls::incrementAndGet).playTo(40);
        assertThat(calls).hasValue(40);
        assertThat(results.games()).isEqualTo(40);
    }

    @Test
    void scoresAreKeptToOnePercent() throws InterruptedException {
        Results results = new Simulation(Trial.of(PLAIN, Bot.RANDOM), 1).playTo(200);
        long[] exact =
                results.records().stream().mapToLong(GameRecord::score).sorted().toArray();
        Scores scores = results.scores();
        assertThat(scores.quantile(0.5)).isBetween(exact[100] * 99 / 100, exact[100]);
        assertThat(scores.mean()).isEqualTo(Arrays.stream(exact).average().orElseThrow());
        assertThat(scores.between(0, Long.MAX_VALUE)).isEqualTo(200);
    }

    @Test
    void theIntervalIsWilsons() {
        Rate rate = new Rate(8, 10);
        assertThat(rate.low()).isCloseTo(0.4902, Offset.offset(1e-4));
        assertThat(rate.high()).isCloseTo(0.9433, Offset.offset(1e-4));
        assertThat(List.of(new Rate(0, 9).low(), new Rate(9, 9).high())).containsExactly(0.0, 1.0);
    }

    private static Results dealable(Trial trial) throws InterruptedException {
        try {
            return new Simulation(trial, 1).playTo(GAMES);
        } catch (BoardException undealt) {
            return null;
        }
    }

    private static Level withLimit(Level level, int limit) {
        BoardConfig.Builder config = level.config().toBuilder();
        // One second short of whole moves, so that the last move outlasts the clock.
        return level.toBuilder()
                .config((level.config().timeLimit() == null
                                ? config.moveLimit(limit)
                                : config.timeLimit(limit * BoardConfig.SECONDS_PER_MOVE - 1))
                        .build())
                .build();
    }
}
