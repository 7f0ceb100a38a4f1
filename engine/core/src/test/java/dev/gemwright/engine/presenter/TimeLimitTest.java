package dev.gemwright.engine.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.WinBonus;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.gesture.InputDevice;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The clock of a timed game, and the win bonus that follows a win. */
class TimeLimitTest {
    private static GamePresenter game(BoardConfig.Builder config) {
        return new GamePresenter(new PlaySession(Level.builder(config.build()).build(), 11), InputDevice.MOUSE);
    }

    private static GamePresenter timed(int seconds) {
        return game(BoardConfig.builder(7, 7).colors(5).timeLimit(seconds).goals(List.of(GoalDef.score(1_000_000))));
    }

    private static void move(GamePresenter game) {
        game.play(game.session().hint());
    }

    @Test
    void theClockStartsWithTheFirstMove() {
        GamePresenter game = timed(60);
        game.advance(20);
        assertThat(game.secondsLeft()).isEqualTo(60);
        assertThat(game.needsClock()).isFalse();

        move(game);
        game.advance(20.5);

        assertThat(game.secondsLeft()).isEqualTo(40);
        assertThat(game.needsClock()).isTrue();
    }

    @Test
    void aReplayHoldsTheTimeBetweenMovesAndEndsOnTheSameBoard() {
        GamePresenter game = timed(60);
        move(game);
        game.advance(4);
        game.play(new Move.Swap(new XY(0, 0), new XY(5, 5)));
        game.advance(3);
        move(game);

        List<Move> moves = game.session().replayMoves();
        Board board = game.session().level().createBoard(11);
        moves.forEach(board::play);

        assertThat(moves).hasSize(3).element(1).isEqualTo(new Move.Elapse(7000));
        assertThat(game.session().position()).isEqualTo(2);
        assertThat(board.snapshot()).isEqualTo(game.session().state());
    }

    @Test
    void timeRunsOutAndAnUndoGivesItBackWithTheClockStopped() {
        GamePresenter game = timed(10);
        move(game);
        game.advance(30);
        assertThat(game.session().state().lossReason()).isEqualTo(LossReason.OUT_OF_TIME);
        assertThat(game.secondsLeft()).isZero();

        game.undo();
        game.advance(30);

        assertThat(game.isOpen()).isTrue();
        assertThat(game.secondsLeft()).isEqualTo(10);
        game.redo();
        assertThat(game.session().state().lossReason()).isEqualTo(LossReason.OUT_OF_TIME);
    }

    @Test
    void movesThatCutAnimationsShortDoNotOutrunTheClock() {
        GamePresenter game = timed(1);
        for (int i = 0; i < 12; i++) {
            move(game);
            game.advance(0.1);
        }

        assertThat(game.session().state().lossReason()).isEqualTo(LossReason.OUT_OF_TIME);
        assertThat(game.session().state().moveCount()).isEqualTo(10);
    }

    @Test
    void theFinaleComesAfterTheMoveAndCanBeSkipped() {
        GamePresenter game = game(BoardConfig.builder(7, 7)
                .colors(5)
                .moveLimit(10)
                .goals(List.of(GoalDef.score(1)))
                .winBonus(WinBonus.points(0).withSpecials(List.of(SpecialDef.of(SpecialKind.ROW_CLEAR)))));
        move(game);
        assertThat(game.showsWinBonus()).isFalse();
        while (game.isAnimating() && !game.showsWinBonus()) {
            game.advance(0.05);
        }
        assertThat(game.showsWinBonus()).isTrue();
        assertThat(game.frame().counters().score())
                .isLessThan(game.session().state().score());

        game.finish();

        assertThat(game.showsWinBonus()).isFalse();
        assertThat(game.shownOutcome()).isEqualTo(Outcome.WON);
        assertThat(game.frame().counters().score())
                .isEqualTo(game.session().state().score());
    }
}
