package dev.gemwright.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.journal.GoalDelta;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.SpecialFamily;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoreGoalsTest {
    private static List<Long> remaining(Play play) {
        return play.board.goals().stream().map(GoalState::remaining).toList();
    }

    @Test
    void specialsAndCombosCountByFamily() {
        Scene level = Scene.still("oooo o-Bo oooo")
                .goals(
                        GoalDef.fireSpecial(SpecialFamily.LINE, 5),
                        GoalDef.fireSpecial(SpecialFamily.SEEKER, 5),
                        GoalDef.fireCombo(SpecialFamily.LINE, SpecialFamily.BLAST, 5),
                        GoalDef.fireCombo(SpecialFamily.LINE, SpecialFamily.LINE, 5));
        assertThat(remaining(level.start().swap(1, 1, 2, 1))).containsExactly(4L, 5L, 4L, 5L);
        assertThat(remaining(level.start().tap(1, 1))).containsExactly(4L, 5L, 5L, 5L);
    }

    @Test
    void ingredientsCountByTheirTag() {
        Play play = Scene.falling("II.")
                .ground("EEE")
                .blocks("0,0", block -> block.tags(List.of("nut")))
                .goals(GoalDef.exitTagged("nut", 3), GoalDef.ingredients(3))
                .start()
                .resolve();
        assertThat(remaining(play)).containsExactly(2L, 1L);
    }

    @Test
    void aGoalOfNoneLeftFollowsAKindThatGrows() {
        Play play = Scene.still("123 45B")
                .overlay("0,0", Scene.VINE)
                .goals(GoalDef.clearAll("vine"))
                .start()
                .endTurn();
        assertThat(remaining(play)).containsExactly(2L);
        assertThat(play.result.goalsDelta()).containsExactly(new GoalDelta("clearAll:vine", -1, 2, false));
        play.act(new Action.Blast(Notation.at(0, 0), 1)).stands(Outcome.WON);
    }
}
