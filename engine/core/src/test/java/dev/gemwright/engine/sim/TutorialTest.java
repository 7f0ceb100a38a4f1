package dev.gemwright.engine.sim;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.check.LevelChecks;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Tutorial;
import dev.gemwright.engine.model.TutorialStep;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.GamePresenter;
import dev.gemwright.engine.presenter.gesture.InputDevice;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TutorialTest {
    private static final Level PLAIN = Level.builder(BoardConfig.builder(7, 7)
                    .colors(5)
                    .moveLimit(12)
                    .goals(List.of(GoalDef.clearColor(0, 25)))
                    .build())
            .build();

    /** The level with its two worst opening moves on seed 9 as a tutorial. */
    private static Level taught(Level level) {
        Board board = level.createBoard(9);
        List<TutorialStep> steps = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            Move move = board.findMoves().get(board.findMoves().size() - 1).move();
            board.play(move);
            steps.add(TutorialStep.of(move).withText("Step " + i).withCells(List.of(new XY(i, 0))));
        }
        return with(level, Tutorial.of(9, steps));
    }

    private static Level with(Level level, Tutorial tutorial) {
        return level.toBuilder()
                .config(level.config().toBuilder().tutorial(tutorial).build())
                .build();
    }

    private static List<Move> movesOf(Level level) {
        return level.config().tutorial().steps().stream()
                .map(TutorialStep::move)
                .toList();
    }

    private static String after(Board board, List<Move> moves) {
        moves.forEach(move -> assertThat(board.play(move).valid()).isTrue());
        return board.debugGrid();
    }

    @Test
    void everySeedPlaysTheTutorialAlikeAndThenGoesItsOwnWay() {
        Level level = taught(PLAIN);
        Board one = level.createBoard(1);
        Board other = level.createBoard(Limits.MAX_SEED);
        assertThat(after(one, movesOf(level)))
                .isEqualTo(after(other, movesOf(level)))
                .isEqualTo(after(PLAIN.createBoard(9), movesOf(level)));
        assertThat(one.snapshot().counters()).isEmpty();
        List<Move> next = List.of(one.hint().move());
        assertThat(after(one, next)).isNotEqualTo(after(other, next));
    }

    @Test
    void aSnapshotInTheMiddleKeepsItsGamesSeed() {
        Level level = taught(PLAIN);
        Board played = level.createBoard(4_000_000_000L);
        played.play(movesOf(level).get(0));
        Board restored = level.createBoard(5);
        restored.restore(played.snapshot());
        for (Board board : List.of(played, restored)) {
            board.play(movesOf(level).get(1));
            board.autoplay();
        }
        assertThat(restored.snapshot()).isEqualTo(played.snapshot());
    }

    @Test
    void botsAndTheSolverStartAfterItWithNoTimeOrTurnSpent() throws InterruptedException {
        Level timed = PLAIN.toBuilder()
                .config(PLAIN.config().toBuilder()
                        .moveLimit(null)
                        .timeLimit(60)
                        .autoTick(false)
                        .build())
                .build();
        for (Level level : List.of(taught(PLAIN), taught(timed))) {
            for (Bot bot : Bot.values()) {
                assertThat(Playout.moves(level, bot, 3, 5))
                        .startsWith(movesOf(level).toArray(Move[]::new));
            }
            assertThat(Solver.solve(level, 3, Duration.ofMinutes(1), 1).moves())
                    .startsWith(movesOf(level).toArray(Move[]::new));
        }
    }

    @Test
    void itIsStoredInVersionTwoAndItsWordsChangeNoHash() throws FormatException {
        Level level = taught(PLAIN);
        String text = LevelFormat.write(level);
        assertThat(text).contains("\"version\": 2");
        assertThat(LevelFormat.parse(text.getBytes(UTF_8), "level").value()).isEqualTo(level);
        Level wordless = with(level, level.config().tutorial().movesOnly());
        assertThat(LevelFormat.hash(wordless))
                .isEqualTo(LevelFormat.hash(level))
                .isNotEqualTo(LevelFormat.hash(PLAIN));
        Board board = wordless.createBoard();
        board.restore(level.createBoard(7).snapshot());
        assertThat(board.snapshot()).isEqualTo(level.createBoard(7).snapshot());
    }

    @Test
    void anEditThatBreaksItIsAnErrorWithAFix() {
        Level level = taught(PLAIN);
        assertThat(LevelChecks.run(level)).isEmpty();
        Level shortened = level.toBuilder()
                .config(level.config().toBuilder().moveLimit(1).build())
                .build();
        Level recoloured = level.toBuilder()
                .config(level.config().toBuilder().colors(6).build())
                .build();
        for (Level broken : List.of(shortened, recoloured)) {
            Problem problem = LevelChecks.run(broken).get(0);
            assertThat(problem.code()).isEqualTo("broken-tutorial");
            assertThat(LevelChecks.run(problem.fixes().get(0).apply(broken))).noneMatch(Problem::isError);
            assertThat(Playout.moves(broken, Bot.CASUAL, 1, 1)).hasSize(1);
        }
    }

    @Test
    void thePresenterTakesOnlyTheStepEitherWayRound() {
        Level level = taught(PLAIN);
        GamePresenter game = new GamePresenter(new PlaySession(level, 3), InputDevice.TOUCH);
        game.play(game.session().lookahead().moves().get(0).move());
        assertThat(game.session().position()).isZero();
        assertThat(game.gestures().instructions()).isEqualTo("First make the move that is shown.");
        for (Move move : movesOf(level)) {
            game.play(new Move.Swap(((Move.Swap) move).b(), ((Move.Swap) move).a()));
        }
        assertThat(game.session().moves()).isEqualTo(movesOf(level));
        game.play(game.session().hint());
        assertThat(game.session().position()).isEqualTo(3);
    }

    @Test
    void boostersTurnLossesIntoWinsOnAnyNumberOfThreads() throws InterruptedException {
        Trial bare = Trial.of(PLAIN, Bot.CASUAL);
        Trial helped = bare.withBoosters(
                List.of(Booster.of(new Action.ClearColor(null), 1), Booster.of(new Action.FreeSwap(null, null), 1)));
        Results with = new Simulation(helped, 1).playTo(100);
        assertThat(with.winRate().value())
                .isGreaterThan(new Simulation(bare, 1).playTo(100).winRate().value() + 0.2);
        assertThat(new Simulation(helped, 2).playTo(100).records()).isEqualTo(with.records());
        assertThat(helped.showsOtherLimits()).isFalse();
    }
}
