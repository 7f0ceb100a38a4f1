package dev.gemwright.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.WinBonus;
import java.util.List;
import org.junit.jupiter.api.Test;

class WinBonusTest {
    private static Scene level(Integer moves) {
        return Scene.still("0010 2324 3242")
                .goals(GoalDef.clearColor(0, 3))
                .with(config -> config.moveLimit(moves).winBonus(WinBonus.points(500)));
    }

    @Test
    void eachMoveLeftIsWorthItsPoints() {
        Play play = level(5).start().swap(2, 0, 3, 0).stands(Outcome.WON).scores(30 + 4 * 500);
        play.journal("swap cascadeStart match clear winBonus");
        assertThat(play.step(Step.WinBonus.class)).isEqualTo(new Step.WinBonus(4, 2000));
        assertThat(play.board.movesLeft()).isEqualTo(4);
    }

    @Test
    void aWinByTheLastMoveOrWithNoLimitHasNone() {
        level(1).start().swap(2, 0, 3, 0).stands(Outcome.WON).scores(30).journal("swap cascadeStart match clear");
        level(null).start().swap(2, 0, 3, 0).stands(Outcome.WON).scores(30);
    }

    @Test
    void aWinByABoosterKeepsEveryMove() {
        level(5).start().act(new Action.ClearColor(0)).stands(Outcome.WON).scores(30 + 5 * 500);
    }

    @Test
    void aFinaleTurnsEachMoveLeftIntoASpecialAndFiresThemAll() {
        WinBonus finale = WinBonus.NONE.withSpecials(List.of(SpecialDef.blast(0)));
        Play play = level(5).with(config -> config.winBonus(finale))
                .start()
                .swap(2, 0, 3, 0)
                .stands(Outcome.WON)
                .fired(4)
                .scores(30 + 4 * 10);
        assertThat(play.stepTypes()).startsWith("swap cascadeStart match clear winBonus specialSpawn");
    }

    @Test
    void itIsPaidOnce() {
        level(5).start().swap(2, 0, 3, 0).hammer(0, 1).scores(10).addMoves(3).scores(0);
    }

    @Test
    void itMeetsNoScoreGoal() {
        level(5).goals(GoalDef.clearColor(0, 3), GoalDef.score(100))
                .start()
                .swap(2, 0, 3, 0)
                .scores(30);
    }

    @Test
    void aWinEarnsAStarWhateverItsScore() {
        Level level = Level.builder(BoardConfig.builder(3, 3).build())
                .stars(List.of(100L, 200L, 300L))
                .build();
        assertThat(level.starsEarned(5, Outcome.WON)).isEqualTo(1);
        assertThat(level.starsEarned(5, Outcome.PLAYING)).isZero();
        assertThat(level.starsEarned(200, Outcome.WON)).isEqualTo(2);
    }
}
