package dev.gemwright.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GoalChecksTest {
    private static final String SUPPLY = "goal-supply";
    private static final String STUCK = "ingredient-stuck";
    private static final String UNBREAKABLE = "unbreakable";

    @Test
    void aLevelNeedsAGoalAndAMove() {
        CheckedLevel.plain().with(config -> config.goals(List.of())).hasWarning("no-goal", "");
        CheckedLevel.plain().goal(GoalDef.score(0)).hasWarning("empty-goal", "");
        CheckedLevel.plain().with(config -> config.moveLimit(0)).hasError("zero-move-limit", "");
        CheckedLevel.plain()
                .goal(GoalDef.score(1))
                .with(config -> config.moveLimit(1))
                .isClean();
    }

    @Test
    void starsMustRise() {
        CheckedLevel.plain().stars(100L, 300L, 200L).hasWarning("stars-order", "");
        CheckedLevel.plain().stars(100L, 100L).hasWarning("stars-order", "");
        CheckedLevel.plain().stars(100L, 101L).isClean();
    }

    @Test
    void aGoalCannotAskForMoreLayersThanThereAre() {
        CheckedLevel jelly = CheckedLevel.of(".....", ".JJ..", ".....");

        jelly.goal(GoalDef.clearLayer("jelly", 2)).isClean();
        assertThat(jelly.goal(GoalDef.clearLayer("jelly", 3))
                        .hasError(SUPPLY, "1,1 2,1")
                        .message())
                .isEqualTo("A goal asks for 3 \"jelly\" layers, but the level has only 2 and makes no more.");
        jelly.goal(GoalDef.clearLayer("jam", 1)).hasError(SUPPLY, "");
    }

    @Test
    void spreadingAndSpawningBringMore() {
        OverlayEntry.Builder vine = OverlayEntry.builder("vine");
        CheckedLevel vines = CheckedLevel.plain().goal(GoalDef.clearOverlay("vine", 5));
        CheckedLevel crates = CheckedLevel.plain().goal(GoalDef.clearTagged("crate", 50));

        vines.at(1, 1, cell -> cell.overlay(vine.build())).hasError(SUPPLY, "1,1");
        vines.at(1, 1, cell -> cell.overlay(vine.spreads(true).build())).isClean();
        crates.spawning(CheckedLevel.crate(HitType.ADJACENT), 1).isClean();
        crates.spawning(CheckedLevel.crate(HitType.ADJACENT), 0).hasError(SUPPLY, "");
    }

    @Test
    void aColourMustBeDealtPlacedOrPainted() {
        CheckedLevel fifth = CheckedLevel.plain().goal(GoalDef.clearColor(4, 10));

        fifth.hasError(SUPPLY, "");
        fifth.with(config -> config.colors(5)).isClean();
        fifth.with(config -> config.colors(5).spawnWeights(List.of(1.0, 1.0, 1.0, 1.0, 0.0)))
                .hasError(SUPPLY, "");
        fifth.booster(new Action.Paint(null, 4), 10).isClean();
    }

    @Test
    void withoutRefillTheDealIsAllThereIs() {
        CheckedLevel once = CheckedLevel.plain()
                .with(config -> config.preset(Preset.COLLAPSE).collapseSpecials(Map.of()));

        once.goal(GoalDef.clearColor(0, 1)).isClean();
        once.goal(GoalDef.clearColor(0, 20)).hasWarning(SUPPLY, "");
        once.goal(GoalDef.clearColor(0, 21)).hasError(SUPPLY, "");
    }

    @Test
    void specialsMustComeFromSomewhere() {
        CheckedLevel fire = CheckedLevel.plain().goal(GoalDef.fireSpecials(3));

        fire.isClean();
        fire.with(config -> config.merge(MergeRules.of(3))).hasError(SUPPLY, "");
        fire.with(config -> config.preset(Preset.CHAIN)).hasError(SUPPLY, "");
        fire.with(config -> config.preset(Preset.CHAIN).collapseSpecials(Map.of(5, SpecialDef.blast(1))))
                .isClean();
    }

    @Test
    void aWallFailsAGoalOnlyIfItIsNeeded() {
        CheckedLevel board = CheckedLevel.of(".....", ".....", "C...W");

        board.goal(GoalDef.clearTagged("crate", 2)).hasError(UNBREAKABLE, "4,2");
        board.goal(GoalDef.clearTagged("crate", 2)).fixed(UNBREAKABLE).isClean();
        board.goal(GoalDef.clearTagged("crate", 1)).hasWarning(UNBREAKABLE, "4,2");
        board.isClean();
    }

    @Test
    void aToolHitNeedsABooster() {
        CheckedLevel safe = CheckedLevel.plain()
                .at(0, 3, cell -> cell.block(CheckedLevel.crate(HitType.TOOL)))
                .goal(GoalDef.clearTagged("crate", 1));

        safe.hasError(UNBREAKABLE, "0,3");
        safe.booster(new Action.Hammer(null), 0).hasError(UNBREAKABLE, "0,3");
        safe.booster(new Action.Hammer(null), 1).isClean();
    }

    @Test
    void anIslandNeedsASpecial() {
        CheckedLevel island = CheckedLevel.of("....#J", "....##", "....##").goal(GoalDef.clearLayer("jelly", 1));

        island.isClean();
        assertThat(island.with(config -> config.merge(MergeRules.of(3)))
                        .hasError(UNBREAKABLE, "5,0")
                        .fixes())
                .isEmpty();
    }

    @Test
    void aLayerWaitsForThoseAboveIt() {
        CellLayer jelly = CellLayer.of("jelly", 1);
        CellLayer stone = CellLayer.of("stone", 1).withHitFilter(Set.of());
        CheckedLevel board = CheckedLevel.plain().goal(GoalDef.clearLayer("jelly", 1));

        board.at(1, 1, cell -> cell.layers(List.of(jelly, stone))).hasError(UNBREAKABLE, "1,1");
        board.at(1, 1, cell -> cell.layers(List.of(stone, jelly))).isClean();
    }

    @Test
    void anOverlayThatStopsMatchesIsNotBrokenByOne() {
        OverlayEntry.Builder ice = OverlayEntry.builder("ice").hitFilter(Set.of(HitType.MATCH));
        CheckedLevel board = CheckedLevel.plain().goal(GoalDef.clearOverlay("ice", 1));

        board.at(1, 1, cell -> cell.overlay(ice.build())).isClean();
        board.at(1, 1, cell -> cell.overlay(ice.locksMatch(true).build())).hasError(UNBREAKABLE, "1,1");
    }

    @Test
    void anIngredientNeedsAnExit() {
        CheckedLevel none = CheckedLevel.of("..I..", ".....", ".....", ".....");
        CheckedLevel below = CheckedLevel.of("..I..", ".....", ".....", "..E..");

        none.goal(GoalDef.ingredients(1)).hasError(STUCK, "2,0");
        none.hasWarning(STUCK, "2,0");
        assertThat(none.fixed(STUCK)).isEqualTo(below);
        below.goal(GoalDef.ingredients(1)).isClean();
        CheckedLevel.plain()
                .spawning(CheckedLevel.INGREDIENT, 1)
                .goal(GoalDef.ingredients(9))
                .hasError(STUCK, "");
    }

    @Test
    void onlySwapsTakeAnIngredientSideways() {
        CheckedLevel aside = CheckedLevel.of("..I..", ".....", ".....", "....E").goal(GoalDef.ingredients(1));

        aside.isClean();
        aside.with(config -> config.preset(Preset.COLLAPSE)).hasError(STUCK, "2,0");
        aside.with(config -> config.preset(Preset.CHAIN)).hasWarning(STUCK, "2,0");
        CheckedLevel.of("..E..", ".....", "..I..").goal(GoalDef.ingredients(1)).hasWarning(STUCK, "2,2");
    }

    @Test
    void cratesConduitsPortalsAndBeltsLetAnIngredientThrough() {
        GoalDef one = GoalDef.ingredients(1);
        CheckedLevel walled =
                CheckedLevel.of("..I..", ".....", "WWWWW", "..E..").goal(one);

        walled.hasError(STUCK, "2,0");
        walled.at(2, 1, cell -> cell.portal(new XY(2, 3))).lacks(STUCK);
        walled.with(config -> config.swapAnywhere(true)).lacks(STUCK);
        CheckedLevel.of("..I..", ".....", "WWCWW", "..E..").goal(one).lacks(STUCK);
        CheckedLevel.of("..I..", ".....", "##~##", "..E..").goal(one).lacks(STUCK);
        CheckedLevel.of("I....", ".....", ">>>>>", "####E")
                .goal(one)
                .with(config -> config.preset(Preset.COLLAPSE))
                .lacks(STUCK);
    }
}
