package dev.gemwright.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.WinBonus;
import org.junit.jupiter.api.Test;

class TimeLimitTest {
    private static Scene level() {
        return Scene.still("0010 2324 3242")
                .goals(GoalDef.clearColor(0, 3))
                .with(config -> config.timeLimit(10).winBonus(WinBonus.points(100)));
    }

    @Test
    void theGameIsLostWhenTheReportedTimeIsUpAndMoreTimeReopensIt() {
        Play play = level().start()
                .play(new Move.Elapse(9_999))
                .stands(Outcome.PLAYING)
                .journal("");
        play.play(new Move.Elapse(5)).lostBy(LossReason.OUT_OF_TIME).addMoves(5).lostBy(LossReason.OUT_OF_TIME);
        play.play(new Move.AddSeconds(2)).stands(Outcome.PLAYING);
        assertThat(play.board.millisLeft()).isEqualTo(2000);
    }

    @Test
    void theClockStopsAtAWinAndEveryThreeSecondsLeftEarnTheBonus() {
        Play play = level().start()
                .play(new Move.Elapse(1_500))
                .swap(2, 0, 3, 0)
                .scores(30 + 2 * 100)
                .play(new Move.Elapse(60_000))
                .stands(Outcome.WON);
        assertThat(play.board.millisLeft()).isEqualTo(8_500);
    }

    @Test
    void aLevelHasOneKindOfLimit() {
        assertThatThrownBy(level().with(config -> config.moveLimit(5))::start).hasMessageContaining("timeLimit");
    }
}
