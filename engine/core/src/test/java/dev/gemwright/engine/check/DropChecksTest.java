package dev.gemwright.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.SpecialFamily;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class DropChecksTest {
    private static final GoalDef SIX = GoalDef.ingredients(6);

    private static CheckedLevel dropping(UnaryOperator<DropRule.Builder> pace) {
        DropRule rule = pace.apply(
                        DropRule.builder("cherries", CheckedLevel.INGREDIENT).anySpawner(true))
                .build();
        return CheckedLevel.of(".....", ".....", ".....", "EEEEE")
                .goal(SIX)
                .with(config -> config.moveLimit(20).drops(List.of(rule)));
    }

    @Test
    void aGoalCannotAskForMoreThanThePaceGives() {
        dropping(rule -> rule.everyMoves(3)).isClean();
        assertThat(dropping(rule -> rule.everyMoves(5))
                        .hasError("goal-supply", "")
                        .message())
                .isEqualTo(
                        "A goal asks for 6 ingredients, but the level has 0 and its drops can give only 4 in 20 moves.");
    }

    @Test
    void aTotalBelowTheGoalIsPointedOut() {
        dropping(rule -> rule.total(6)).isClean();
        dropping(rule -> rule.total(4)).hasWarning("drop-total", "");
    }

    @Test
    void aRuleNeedsASpawnerAndAPaceThatComes() {
        dropping(rule -> rule.anySpawner(false)).hasWarning("idle-drop", "");
        dropping(rule -> rule.chance(0)).hasWarning("idle-drop", "");
    }

    @Test
    void droppedIngredientsNeedAWayOut() {
        BoardConfig withExits = dropping(rule -> rule.most(1)).level().config();
        CheckedLevel.plain()
                .goal(SIX)
                .with(config -> config.drops(withExits.drops()))
                .hasError("ingredient-stuck", "");
    }

    @Test
    void aCannonNeedsAWayOutAndSomethingToGive() {
        Cannon plain = Cannon.builder().build();
        CheckedLevel.of(".....", ".C...", ".....", ".....")
                .at(1, 0, cell -> cell.cannon(plain))
                .isClean();
        CheckedLevel.of(".....", "#W#..", ".....", ".....")
                .at(1, 0, cell -> cell.cannon(plain))
                .hasWarning("blocked-cannon", "1,0");
        CheckedLevel.plain()
                .at(1, 0, cell -> cell.cannon(plain.toBuilder().only(true).build()))
                .hasWarning("empty-cannon", "1,0");
    }

    @Test
    void aColourGoalNeedsItsColour() {
        CheckedLevel noRed = CheckedLevel.plain().with(config -> config.spawnWeights(List.of(0.0, 1.0, 1.0, 1.0)));
        assertThat(noRed.goal(GoalDef.clearColor(0, 5))
                        .hasError("goal-supply", "")
                        .message())
                .endsWith("red is not one of the level's colours.");
        noRed.goal(GoalDef.clearColor(7, 5)).hasError("goal-supply", "");
    }

    @Test
    void goalsOfSpecialsNeedThoseSpecials() {
        CheckedLevel.plain()
                .goal(GoalDef.fireCombo(SpecialFamily.LINE, SpecialFamily.BLAST, 2))
                .isClean();
        CheckedLevel.plain().goal(GoalDef.fireSpecial(SpecialFamily.SEEKER, 2)).hasError("goal-supply", "");
        CheckedLevel.plain()
                .with(config -> config.preset(Preset.COLLAPSE))
                .goal(GoalDef.fireCombo(SpecialFamily.LINE, SpecialFamily.LINE, 1))
                .hasError("goal-supply", "");
    }

    @Test
    void aGoalOfNoneLeftNeedsSomeThatCanBeBroken() {
        CheckedLevel.of(".....", ".JJ..", ".....")
                .goal(GoalDef.clearAll("jelly"))
                .isClean();
        CheckedLevel.plain().goal(GoalDef.clearAll("jelly")).hasWarning("empty-goal", "");
        CheckedLevel.of(".....", ".....", "W....")
                .goal(GoalDef.clearAll("crate"))
                .hasWarning("unbreakable", "0,2");
    }
}
