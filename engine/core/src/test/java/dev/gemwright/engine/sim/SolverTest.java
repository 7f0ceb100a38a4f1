package dev.gemwright.engine.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.properties.SmallLevels;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class SolverTest {
    /** Never spent: these searches end by a win, by trying every game or by an interruption. */
    private static final Duration AMPLE = Duration.ofSeconds(60);

    private static final long SEED = 7;

    @Test
    void findsAWinThatTheExpertMisses() throws InterruptedException {
        Level level = level(6, GoalDef.clearColor(0, 36));
        assertThat(replay(level, SEED, Playout.moves(level, Bot.EXPERT, SEED, 6))
                        .outcome())
                .isEqualTo(Outcome.LOST);

        for (int threads = 1; threads <= 2; threads++) {
            Solution solution = Solver.solve(level, SEED, AMPLE, threads);

            Board board = replay(level, SEED, solution.moves());
            assertThat(solution.won()).isTrue();
            assertThat(board.outcome()).isEqualTo(Outcome.WON);
            assertThat(board.score()).isEqualTo(solution.score());
        }
    }

    @Test
    void withNoGoalsOrNoWinItFindsTheBestScore() throws InterruptedException {
        for (Level level : List.of(level(2), level(2, GoalDef.clearColor(0, 9_999)))) {
            Solution solution = Solver.solve(level, SEED, AMPLE, 2);

            assertThat(solution.won()).isFalse();
            assertThat(solution.score()).isEqualTo(bestScore(level.createBoard(SEED)));
            assertThat(replay(level, SEED, solution.moves()).score()).isEqualTo(solution.score());
        }
    }

    @Test
    void whatItFindsReplaysOnEveryKindOfLevel() {
        int won = 0;
        for (int number = 0; number < 60; number++) {
            Level level = SmallLevels.of(number);
            if (FairPlayTest.isDealable(level)) {
                int[] steps = {0};
                long seed = level.config().seed();
                Solution solution = new BeamSearch(level, seed, 0, () -> ++steps[0] > 200).search();

                Board board = replay(level, seed, solution.moves());
                assertThat(board.outcome() == Outcome.WON)
                        .as("level %d", number)
                        .isEqualTo(solution.won());
                assertThat(board.score()).as("level %d", number).isEqualTo(solution.score());
                won += solution.won() ? 1 : 0;
            }
        }
        assertThat(won).isPositive();
    }

    @Test
    void aSpentBudgetEndsIt() throws InterruptedException {
        Level level = level(500, GoalDef.ingredients(1));

        Solution solution = Solver.solve(level, SEED, Duration.ofMillis(50), 2);

        assertThat(solution.won()).isFalse();
        assertThat(replay(level, SEED, solution.moves()).score()).isEqualTo(solution.score());
    }

    @Test
    void anInterruptionEndsIt() {
        Level level = level(500, GoalDef.ingredients(1));
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> Solver.solve(level, SEED, AMPLE, 2)).isInstanceOf(InterruptedException.class);
    }

    @Test
    void aLevelThatCannotBeDealtIsRefused() {
        Level level = Level.builder(BoardConfig.builder(3, 3)
                        .layout(List.of(".#.", "###", ".#."))
                        .build())
                .build();

        assertThatThrownBy(() -> Solver.solve(level, SEED, AMPLE, 2)).isInstanceOf(BoardException.class);
    }

    private static long bestScore(Board board) {
        long best = board.score();
        BoardSnapshot before = board.snapshot();
        if (board.outcome() == Outcome.PLAYING) {
            for (PredictedMove move : board.findMoves()) {
                board.play(move.move());
                best = Math.max(best, bestScore(board));
                board.restore(before);
            }
        }
        return best;
    }

    private static Board replay(Level level, long seed, List<Move> moves) {
        Board board = level.createBoard(seed);
        for (Move move : moves) {
            assertThat(board.outcome()).isEqualTo(Outcome.PLAYING);
            assertThat(board.play(move).valid()).isTrue();
        }
        return board;
    }

    private static Level level(int limit, GoalDef... goals) {
        return Level.builder(BoardConfig.builder(7, 7)
                        .colors(5)
                        .moveLimit(limit)
                        .goals(List.of(goals))
                        .build())
                .build();
    }
}
