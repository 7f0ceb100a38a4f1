package dev.gemwright.engine.properties;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.PossiblePieces;
import dev.gemwright.engine.journal.Change;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.animation.Animation;
import dev.gemwright.engine.presenter.animation.CellPieces;
import dev.gemwright.engine.presenter.animation.Counters;
import dev.gemwright.engine.presenter.animation.Frame;
import dev.gemwright.engine.presenter.session.Forecast;
import dev.gemwright.engine.presenter.session.PlaySession;
import dev.gemwright.engine.presenter.session.PlayedMove;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The presenter on random games that mix every rule. */
class PresenterTest {
    private static final int GAMES = Integer.getInteger("gemwright.games", 120);
    private static final int MOVES = 8;

    @Test
    void theStepsAloneLeadToTheBoardAndItsNumbers() {
        Set<Class<?>> seen = new HashSet<>();
        forEachMove((session, played) -> {
            List<Step> steps = played.result().steps();
            steps.forEach(step -> seen.add(step.getClass()));
            // The changes do not report added moves, which show when the animation ends.
            if (!steps.isEmpty() && !(played.move() instanceof Move.AddMoves)) {
                assertShows(Animation.after(played, steps.size()), played.after());
            }
        });
        assertThat(seen).containsExactlyInAnyOrder(Step.class.getPermittedSubclasses());
    }

    @Test
    void stepsAndChangesThatItDoesNotKnowStillEndOnTheBoard() {
        Random random = new Random(1);
        forEachMove((session, played) -> {
            // A step with no animation of its own stands in for a new one, and a missing change for a new change.
            MoveResult result = played.result();
            List<Step> steps = new ArrayList<>(result.steps());
            steps.replaceAll(step -> random.nextInt(4) == 0 ? new Step.TierUp(List.of()) : step);
            List<List<Change>> changes = new ArrayList<>(result.changes());
            changes.replaceAll(some -> random.nextInt(4) == 0 ? List.of() : some);
            MoveResult changed = MoveResult.of(
                    result.valid(), steps, changes, result.region(), result.totals(), result.goalsDelta());
            Animation animation = Animation.of(new PlayedMove(played.move(), changed, played.before(), played.after()));

            for (int tenth = 0; tenth < 10; tenth++) {
                assertThat(animation.at(animation.duration() * tenth / 10).blocks().stream()
                                .map(posed -> posed.block().id()))
                        .doesNotHaveDuplicates();
            }
            assertShows(animation.at(animation.duration()), played.after());
        });
    }

    @Test
    void whatIsForecastHappensWhateverChanceHoldsAndTheGameIsUntouched() {
        forEachMove((session, played) -> {
            if (!played.equals(session.lastTurn())) {
                return;
            }
            session.undo();
            Integer millis = session.state().millisLeft();
            session.play(new Move.Elapse(
                    millis == null ? 0 : millis - played.before().millisLeft()));
            Forecast forecast = session.lookahead().forecast(played.move());
            assertThat(session.play(played.move())).isEqualTo(played);

            Board other = session.level().createBoard(session.seed());
            other.restore(played.before().toBuilder().rng(session.position()).build());
            MoveResult result = other.play(played.move());
            Set<XY> cleared = result.steps().stream()
                    .takeWhile(step -> !(step instanceof Step.Fall
                            || step instanceof Step.Conveyor
                            || step instanceof Step.TimerTick
                            || step instanceof Step.WinBonus
                            || (step instanceof Step.React react
                                    && react.reaction().when() == ReactionTrigger.TURN_END)
                            || step instanceof Step.Shuffle
                            || (step instanceof Step.CascadeStart round && round.depth() > 0)))
                    .flatMap(step -> step instanceof Step.Clear clear ? clear.blocks().stream() : Stream.empty())
                    .map(Step.Cleared::at)
                    .collect(Collectors.toSet());
            assertThat(cleared.containsAll(forecast.cleared())).isTrue();
            assertThat(forecast.random() || cleared.equals(forecast.cleared())).isTrue();
            for (Step.React react : forecast.reactions()) {
                assertThat(result.steps())
                        .anyMatch(step -> step instanceof Step.React same
                                && same.at().equals(react.at())
                                && same.reaction().equals(react.reaction()));
            }
            assertThat(forecast.points()).isLessThanOrEqualTo(result.totals().score());
            for (int goal = 0; goal < forecast.goals().size(); goal++) {
                String id = other.goals().get(goal).id();
                // What grows back later in the move does not undo the progress before it.
                assertThat(forecast.goals().get(goal))
                        .isLessThanOrEqualTo(result.changes().stream()
                                .flatMap(List::stream)
                                .mapToLong(change -> change instanceof Change.Goal gain
                                                && gain.id().equals(id)
                                        ? Math.max(0, gain.amount())
                                        : 0)
                                .sum());
            }
        });
    }

    @Test
    void everyPieceThatIsShownWasKnownToBePossible() {
        forEachMove((session, played) -> {
            BoardConfig config = session.level().config();
            // What a game's own functions do cannot be known.
            if (!config.comboMatrix().isEmpty()
                    || config.spawnTable().stream().anyMatch(entry -> entry.block() == null)) {
                return;
            }
            PossiblePieces possible = new LevelAnalysis(session.level()).possiblePieces;
            Set<BlockInit> blocks = possible.blocks();
            Set<CellPieces> shown = new HashSet<>();
            for (int steps = 0; steps <= Math.min(12, played.result().steps().size()); steps++) {
                shown.addAll(Animation.after(played, steps).cells());
            }
            for (CellPieces cell : shown) {
                assertThat(cell.block() == null
                                || blocks.stream()
                                        .anyMatch(most ->
                                                covers(most, cell.block().init())))
                        .as("%s", cell)
                        .isTrue();
                assertThat(cell.overlay() == null || possible.overlays().contains(cell.overlay()))
                        .as("%s", cell)
                        .isTrue();
                assertThat(cell.layers().stream().mapToInt(CellLayer::hp).sum())
                        .isLessThanOrEqualTo(possible.mostLayerHits());
                assertThat(cell.layers().isEmpty()
                                || possible.layers()
                                        .contains(cell.layers()
                                                .subList(
                                                        Math.max(
                                                                0, cell.layers().size() - 2),
                                                        cell.layers().size())))
                        .as("%s", cell)
                        .isTrue();
            }
        });
    }

    private static boolean covers(BlockInit most, BlockInit block) {
        return most.color().equals(block.color())
                && most.kind() == block.kind()
                && Objects.equals(most.special(), block.special())
                && most.tags().equals(block.tags())
                && most.isStatic() == block.isStatic()
                && most.hp() >= block.hp()
                && most.tier() >= block.tier()
                && Objects.requireNonNullElse(most.bombTimer(), -1)
                        >= Objects.requireNonNullElse(block.bombTimer(), -1);
    }

    private static void assertShows(Frame frame, BoardSnapshot board) {
        assertThat(frame.cells()).isEqualTo(CellPieces.allOf(board));
        assertThat(frame.counters()).isEqualTo(Counters.of(board));
        assertThat(frame.moving()).isEmpty();
    }

    /** Plays hints, the level's booster, and moves that may be refused. */
    private static void forEachMove(BiConsumer<PlaySession, PlayedMove> check) {
        for (int seed = 0; seed < GAMES; seed++) {
            Dice dice = new Dice(seed);
            RandomLevel drawn = RandomLevel.next(dice);
            Action booster = drawn.pieces().action(0);
            // Few random games are won with moves left, so each has a bonus.
            Level level = Level.builder(drawn.config().toBuilder()
                            .winBonus(drawn.config().winBonus().withPointsPerMove(7))
                            .build())
                    .cells(drawn.cells())
                    .boosters(List.of(Booster.of(booster, MOVES)))
                    .build();
            PlaySession session = new PlaySession(level, drawn.config().seed());
            for (int i = 0; i < MOVES; i++) {
                Move move = session.hint() != null && dice.percent(65)
                        ? session.hint()
                        : new RandomMoves(dice, drawn.pieces()).next();
                check.accept(session, session.play(move instanceof Move.Apply ? new Move.Apply(booster) : move));
            }
        }
    }
}
