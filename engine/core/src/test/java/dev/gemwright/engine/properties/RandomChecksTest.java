package dev.gemwright.engine.properties;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.check.Fix;
import dev.gemwright.engine.check.LevelChecks;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.SnapshotBot;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the checks say of random levels, against what happens in them. */
class RandomChecksTest {
    private static final int LEVELS = Integer.getInteger("checks.levels", 300);
    private static final int MOVES = 30;
    /** Ends a game of endless cascades, which would take most of the time. */
    private static final int STEPS = 600;

    @Test
    void aLevelThatIsWonHasNoError() {
        int doomed = 0;
        int won = 0;
        for (int seed = 0; seed < LEVELS; seed++) {
            Level level = SmallLevels.of(seed);
            List<Problem> errors =
                    LevelChecks.run(level).stream().filter(Problem::isError).toList();
            doomed += errors.isEmpty() ? 0 : 1;
            for (int game = 0; game < (errors.isEmpty() ? 1 : 4); game++) {
                if (isWon(level, game)) {
                    won++;
                    assertThat(errors).as("level %d", seed).isEmpty();
                }
            }
        }
        assertThat(Math.min(doomed, won)).isGreaterThan(LEVELS / 10);
    }

    @Test
    void everyFixRemovesItsProblemAndKeepsTheLevelInRange() {
        for (int seed = 0; seed < LEVELS; seed++) {
            Level level = SmallLevels.of(seed);
            for (Problem problem : LevelChecks.run(level)) {
                for (Fix fix : problem.fixes()) {
                    assertThat(LevelChecks.run(fix.apply(level)))
                            .as("level %d after %s", seed, fix.name())
                            .noneMatch(left -> left.code().equals("out-of-range") || isSame(left, problem));
                }
            }
        }
    }

    private static boolean isSame(Problem left, Problem problem) {
        return left.message().equals(problem.message()) && left.cells().equals(problem.cells());
    }

    private static boolean isWon(Level level, int game) {
        Board board = level.createBoard();
        SnapshotBot player = new SnapshotBot(game == 0 ? Bot.GREEDY : Bot.RANDOM, game);
        int steps = 0;
        for (int made = 0; made < MOVES && steps < STEPS && board.outcome() == Outcome.PLAYING; made++) {
            if (made == game || made == 2 * game + 1) {
                level.boosters().stream()
                        .map(Booster::action)
                        .filter(action -> !(action instanceof Action.FreeSwap swap && swap.b() == null))
                        .forEach(board::applyAction);
            }
            Move move = player.next(board);
            if (move == null) {
                break;
            }
            steps += board.play(move).steps().size();
            if (!level.config().autoTick()) {
                steps += board.endTurn().steps().size();
            }
        }
        return board.outcome() == Outcome.WON;
    }
}
