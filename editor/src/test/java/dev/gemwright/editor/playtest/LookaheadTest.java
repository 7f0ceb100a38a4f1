package dev.gemwright.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.playtest.hint.Forecast;
import dev.gemwright.editor.playtest.hint.Lookahead;
import dev.gemwright.editor.playtest.session.PlaySession;
import dev.gemwright.editor.playtest.session.PlayedMove;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class LookaheadTest {
    @Test
    void whatIsForecastHappensAndTheGameIsUntouched() {
        for (Level level : Levels.everyMechanic()) {
            PlaySession session = new PlaySession(level, 5);
            Lookahead lookahead = new Lookahead(session);
            Board twin = level.createBoard(5);
            for (int i = 0; i < 12 && session.hint() != null; i++) {
                Move move = session.hint();
                Forecast forecast = lookahead.forecast(move);
                PlayedMove turn = session.play(move);

                assertThat(turn.result()).isEqualTo(twin.play(move));
                Set<XY> cleared = clearedBeforeTheFall(turn);
                assertThat(cleared.containsAll(forecast.cleared())).isTrue();
                assertThat(forecast.random() || cleared.equals(forecast.cleared()))
                        .isTrue();
                assertThat(forecast.points())
                        .isLessThanOrEqualTo(turn.result().totals().score());
                for (int goal = 0; goal < forecast.goals().size(); goal++) {
                    assertThat(forecast.goals().get(goal))
                            .isLessThanOrEqualTo(turn.before().goals().get(goal).remaining()
                                    - turn.after().goals().get(goal).remaining());
                }
            }
        }
    }

    @Test
    void randomPicksAreNotGivenAway() {
        Lookahead lookahead = new Lookahead(new PlaySession(Levels.small(9, GoalDef.score(999)), 3));

        for (Action action :
                List.of(new Action.RandomClear(3), new Action.Splat(new XY(3, 1), 1, 2), new Action.Shuffle())) {
            assertThat(lookahead.forecast(new Move.Apply(action)))
                    .isEqualTo(new Forecast(Set.of(), Set.of(), Set.of(), Map.of(), List.of(0L), 0, true));
        }
    }

    @Test
    void aPickThatTakesNearlyEveryCellIsSureOfNone() {
        Level level = Levels.plain(BoardConfig.builder(9, 9));
        Lookahead lookahead = new Lookahead(new PlaySession(level, 1));

        Forecast most = lookahead.forecast(new Move.Apply(new Action.RandomClear(80)));
        assertThat(most).isEqualTo(new Forecast(Set.of(), Set.of(), Set.of(), Map.of(), List.of(), 0, true));
        Forecast all = lookahead.forecast(new Move.Apply(new Action.RandomClear(81)));
        assertThat(all.cleared()).hasSize(81);
        assertThat(all.random()).isFalse();
    }

    @Test
    void whatIsSureHappensWhateverTheStreamHolds() {
        for (Level level : Levels.everyMechanic()) {
            PlaySession session = new PlaySession(level, 5);
            Board other = level.createBoard(5);
            for (int i = 0; i < 12 && session.hint() != null; i++) {
                BoardSnapshot before = session.state();
                other.restore(before.toBuilder().rng(i).build());
                MoveResult result = other.play(session.hint());

                Set<XY> sure = new Lookahead(session).forecast(session.hint()).cleared();
                assertThat(clearedBeforeTheFall(new PlayedMove(session.hint(), result, before, other.snapshot()))
                                .containsAll(sure))
                        .isTrue();
                session.play(session.hint());
            }
        }
    }

    @Test
    void aSeekerShowsOnlyItself() {
        XY at = new XY(2, 2);
        Level level = Level.builder(BoardConfig.builder(6, 6).build())
                .cells(List.of(PlacedCell.builder(at)
                        .block(Levels.special(BlockInit.ofColor(0), SpecialKind.SEEKER))
                        .build()))
                .build();

        Forecast forecast = new Lookahead(new PlaySession(level, 1)).forecast(new Move.Tap(at));

        assertThat(forecast.cleared()).containsExactly(at);
        assertThat(forecast.random()).isTrue();
    }

    private static Set<XY> clearedBeforeTheFall(PlayedMove turn) {
        return turn.result().steps().stream()
                .takeWhile(step -> !(step instanceof Step.Fall))
                .filter(Step.Clear.class::isInstance)
                .flatMap(step -> ((Step.Clear) step).blocks().stream())
                .map(Step.Cleared::at)
                .collect(Collectors.toSet());
    }
}
