package dev.gemwright.engine.sim;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.properties.SmallLevels;
import dev.gemwright.engine.rules.eval.BoardEvaluator;
import dev.gemwright.engine.rules.eval.MoveEvaluator;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.match.MoveList;
import dev.gemwright.engine.rules.state.Progress;
import dev.gemwright.engine.rules.state.Rng;
import dev.gemwright.engine.rules.turn.Game;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds for every bot, on levels of every preset and control. */
class FairPlayTest {
    private static final int MOVES = 4;
    private static final List<Level> LEVELS = IntStream.range(0, Integer.getInteger("bots.levels", 60))
            .mapToObj(SmallLevels::of)
            .filter(FairPlayTest::isDealable)
            .toList();

    @ParameterizedTest
    @EnumSource
    void noBotSeesTheRealRefills(Bot bot) {
        assertThat(changesOfMind(bot::strategy, FairPlayTest::otherRefills)).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void noBotLooksAtTheMovesLeft(Bot bot) {
        assertThat(changesOfMind(bot::strategy, FairPlayTest::lastMove)).isZero();
    }

    @Test
    void aBotThatPeeksIsCaught() {
        assertThat(changesOfMind((game, botRng) -> peeking(game), FairPlayTest::otherRefills))
                .isPositive();
    }

    @Test
    void aBotThatCountsItsMovesIsCaught() {
        BiFunction<Game, Rng, Strategy> hurried = (game, botRng) ->
                moves -> game.state.progress.movesLeft == 1 ? game.predictor.largest(moves) : moves.get(0);

        assertThat(changesOfMind(hurried, FairPlayTest::lastMove)).isPositive();
    }

    @ParameterizedTest
    @EnumSource
    void aWarmBotAllocatesNothing(Bot bot) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (Level level : LEVELS) {
            if (SmallLevels.changesFittings(level.cells())) {
                continue;
            }
            BotRunner runner = new BotRunner(level, bot, RulesListener.SILENT);
            long least = Long.MAX_VALUE;
            // The first game grows the buffers, and the JVM itself allocates now and then.
            for (int game = 0; game < 6 && least > 0; game++) {
                runner.deal(level.config().seed());
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int move = 0; move < MOVES && runner.isPlaying(); move++) {
                    runner.move(null);
                    runner.endTurn();
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).as("bytes on level %d", LEVELS.indexOf(level)).isZero();
        }
    }

    @ParameterizedTest
    @EnumSource
    void atABoardABotPlaysTheGameThatIsSimulated(Bot bot) {
        for (Level level : LEVELS) {
            long seed = level.config().seed();
            Board board = level.createBoard();
            SnapshotBot player = new SnapshotBot(bot, seed);
            for (Move move : Playout.moves(level, bot, seed, MOVES)) {
                if (!(move instanceof Move.EndTurn || move instanceof Move.Elapse)) {
                    assertThat(player.next(board))
                            .as("level %d", LEVELS.indexOf(level))
                            .isEqualTo(move);
                }
                assertThat(board.play(move).valid()).isTrue();
            }
        }
    }

    @Test
    void theHintIsTheMoveThatTheCasualBotRatesHighest() {
        for (Level level : LEVELS) {
            Board board = level.createBoard();
            BotRunner runner = new BotRunner(level, Bot.CASUAL, RulesListener.SILENT);
            runner.deal(level.config().seed());
            MoveEvaluator evaluator = new MoveEvaluator(runner.game);
            for (int made = 0; made < MOVES && runner.isPlaying(); made++) {
                MoveList legal = runner.game.legalMoves();
                evaluator.survey();
                double best = IntStream.range(0, legal.size())
                        .mapToDouble(i -> evaluator.worth(legal, legal.get(i)))
                        .max()
                        .orElseThrow();
                PredictedMove hint = board.hint();
                // In millionths first, so that 2.9999999999 hits count as the 3 that they are.
                assertThat(hint.value()).isEqualTo(Math.round(1e6 * best) / 10_000);
                board.play(hint.move());
                runner.game.play(hint.move());
            }
        }
    }

    private static void otherRefills(Progress progress) {
        progress.rng.seed(~progress.rng.state());
    }

    private static void lastMove(Progress progress) {
        progress.movesLeft = 1;
        progress.millisLeft = 1;
    }

    /** How often a strategy chooses otherwise on a twin of its board that differs by this change alone. */
    private static int changesOfMind(BiFunction<Game, Rng, Strategy> strategies, Consumer<Progress> change) {
        int changes = 0;
        for (Level level : LEVELS) {
            BotRunner runner = new BotRunner(level, Bot.RANDOM, RulesListener.SILENT);
            runner.deal(level.config().seed());
            Game game = runner.game;
            game.state.progress.movesLeft = 100;
            Game twin = new Game(game.state.copy(), RulesListener.SILENT);
            Strategy one = strategies.apply(game, new Rng(1));
            Strategy other = strategies.apply(twin, new Rng(1));
            for (int made = 0; made < MOVES && runner.isPlaying(); made++) {
                twin.state.copyFrom(game.state);
                change.accept(twin.state.progress);
                long stream = game.state.progress.rng.state();
                int move = one.choose(game.legalMoves());
                assertThat(game.state.progress.rng.state()).isEqualTo(stream);
                changes += move == other.choose(twin.legalMoves()) ? 0 : 1;
                game.play(move);
            }
        }
        return changes;
    }

    /** Looks ahead as the expert does, but forgets to seed its copy anew. */
    private static Strategy peeking(Game game) {
        Game copy = new Game(game.state.copy(), RulesListener.SILENT);
        BoardEvaluator boardEvaluator = new BoardEvaluator(copy);
        return (MoveList moves) -> {
            int best = 0;
            double bestWorth = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < Math.min(moves.size(), 8); i++) {
                copy.state.copyFrom(game.state);
                copy.play(moves, moves.get(i));
                if (boardEvaluator.worth() > bestWorth) {
                    best = moves.get(i);
                    bestWorth = boardEvaluator.worth();
                }
            }
            return best;
        };
    }

    static boolean isDealable(Level level) {
        try {
            level.createBoard();
            return true;
        } catch (BoardException dealFailures) {
            return false;
        }
    }
}
