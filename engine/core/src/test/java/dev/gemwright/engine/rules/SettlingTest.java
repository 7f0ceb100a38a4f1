package dev.gemwright.engine.rules;

import static dev.gemwright.engine.model.Dir.DOWN;
import static dev.gemwright.engine.model.Dir.DOWN_LEFT;
import static dev.gemwright.engine.model.Dir.DOWN_RIGHT;
import static dev.gemwright.engine.model.Dir.LEFT;
import static dev.gemwright.engine.model.Dir.RIGHT;
import static dev.gemwright.engine.model.Dir.UP;
import static dev.gemwright.engine.rules.Notation.at;
import static dev.gemwright.engine.rules.Notation.cells;
import static dev.gemwright.engine.rules.Notation.piece;
import static dev.gemwright.engine.rules.Scene.CHAIN;
import static dev.gemwright.engine.rules.Scene.falling;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.journal.FallMove;
import dev.gemwright.engine.journal.RefillSpawn;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import org.junit.jupiter.api.Test;

class SettlingTest {
    private static Scene straight(String picture) {
        return falling(picture).with(c -> c.diagonalSlide(false));
    }

    @Test
    void everyBlockFallsUnlessItIsStaticOrLocked() {
        straight("1XI23 ..... .....")
                .fixed("3,0")
                .overlay("4,0", CHAIN)
                .start()
                .resolve()
                .shows("...23 ..... 1XI..");
    }

    @Test
    void aFallingBlockIsCaughtByALockOnAnEmptyCell() {
        straight("1 . .").overlay("0,1", CHAIN).start().resolve().shows(". 1 .");
    }

    @Test
    void aHoleStopsAFall() {
        straight("1 . # .").start().resolve().shows(". 1 # .");
    }

    @Test
    void aBlockTakesItsCellsPortalFirstAndFallsOnFromThere() {
        Play play =
                straight("1.. ... ...").portal(0, 1, at(2, 0)).start().resolve().shows("... ... ..1");
        assertThat(play.step(Step.Fall.class).moves())
                .containsExactly(new FallMove(1, at(0, 0), at(2, 2), cells("0,0 0,1 2,0 2,1 2,2")));
    }

    @Test
    void aBlockWhosePortalIsTakenFollowsItsFlow() {
        straight("1.W ...").portal(0, 0, at(2, 0)).start().resolve().shows("..W 1..");
    }

    @Test
    void aBlockRestingOnAPortalLeavesWhenItsFarEndIsFreed() {
        straight("1#2")
                .portal(0, 0, at(2, 0))
                .start()
                .resolve()
                .shows("1#2")
                .hammer(2, 0)
                .shows(".#1");
    }

    @Test
    void aPortalIntoAConduitGoesOnDownwardAndOneIntoAHoleIsNoRoute() {
        straight("1#~ .#~ .#.").portal(0, 0, at(2, 0)).start().resolve().shows(".#~ .#~ .#1");
        straight("1#. ...").portal(0, 0, at(1, 0)).start().resolve().shows(".#. 1..");
    }

    @Test
    void aBlockTakesTheFirstFreeDirectionOfItsFlow() {
        straight(".1. W..")
                .flow(1, 0, DOWN_LEFT, DOWN_RIGHT, DOWN)
                .start()
                .resolve()
                .shows("... W.1");
        straight("... .1.")
                .flow(1, 1, UP)
                .flow(1, 0, LEFT)
                .flow(0, 0)
                .start()
                .resolve()
                .shows("1.. ...");
    }

    @Test
    void aBlockEntersAConduitOnlyIfItCanComeOut() {
        Play play = straight("1234 ~~~~ ~~#~ .W.~").start().resolve().shows(".234 ~~~~ ~~#~ 1W.~");
        assertThat(play.step(Step.Fall.class).moves().get(0).path()).isEqualTo(cells("0,0 0,1 0,2 0,3"));
    }

    @Test
    void competingRoutesGoBottomRowFirstThenLeftToRight() {
        straight(".1. W.2").flow(2, 1, LEFT).start().resolve().shows(".1. W2.");
        straight("1.2").flow(0, 0, RIGHT).flow(2, 0, LEFT).start().resolve().shows(".12");
    }

    @Test
    void eachBlockTakesOneStepASweepSoTheNearerOneWins() {
        straight("1..2")
                .flow(0, 0, RIGHT)
                .flow(1, 0, RIGHT)
                .flow(3, 0, LEFT)
                .start()
                .resolve()
                .shows(".12.");
    }

    @Test
    void eachEmptySpawnerInOrderMakesOneBlockWheneverNothingCanFall() {
        falling("..# ..#").refills("1234").start().resolve().shows("34# 12#");
    }

    @Test
    void blocksAlreadyOnTheBoardFallBeforeAnySpawn() {
        falling("8 . .").refills("12").start().resolve().shows("2 1 8");
    }

    @Test
    void withAnyCellMarkedOnlyMarkedCellsSpawn() {
        straight("... ... ...").spawner(1, 1).refills("12").start().resolve().shows("... .2. .1.");
    }

    @Test
    void withoutRefillEvenMarkedCellsMakeNothing() {
        falling("...").spawner(1, 0).start().resolve().shows("...").draws(0);
    }

    @Test
    void spawnPathsStartAboveTheBoardStackedInSpawnOrder() {
        assertThat(falling("#. #.")
                        .refills("12")
                        .start()
                        .resolve()
                        .step(Step.Fall.class)
                        .spawns())
                .containsExactly(
                        new RefillSpawn(Block.of(1, piece('1')), 1, at(1, 0), at(1, 1), 2, 0, cells("1,-1 1,0 1,1")),
                        new RefillSpawn(Block.of(2, piece('2')), 1, at(1, 0), at(1, 0), 2, 1, cells("1,-2 1,-1 1,0")));
    }

    @Test
    void aStarvedCellTakesTheBlockUpLeftElseUpRight() {
        falling("1#2 W.W").start().resolve().shows(".#2 W1W");
        falling("W#2 W.W").start().resolve().shows("W#. W2W");
        straight("1#2 W.W").start().resolve().shows("1#2 W.W");
    }

    @Test
    void theLowestThenLeftmostStarvedCellIsServedFirst() {
        falling("#1# .W.").start().resolve().shows("#.# 1W.");
        // The lower slide frees the portal's far end, so the 2 leaves before the upper cell can take it.
        falling("#2# .W# #1# #W.").portal(1, 0, at(1, 2)).start().resolve().shows("#.# .W# #2# #W1");
    }

    @Test
    void fallingAndSpawningGoOnAfterEachSlide() {
        falling(".# W. W.").refills("123").start().resolve().shows("3# W2 W1");
    }

    @Test
    void aCellIsStarvedUnderAHoleOrAFixedBlockSeenThroughEmptyCellsAndConduits() {
        falling("W# W~ W. 1. W.").start().resolve().shows("W# W~ W. .. W1");
        falling("12 W.").fixed("1,0").start().resolve().shows(".2 W1");
        falling("12 W.").overlay("1,0", CHAIN).start().resolve().shows(".2 W1");
    }

    @Test
    void aCellUnderALooseBlockIsNotStarved() {
        falling("12 W.").flow(1, 0).start().resolve().shows("12 W.");
    }

    @Test
    void theTopEdgeStarvesOnlyWithRefill() {
        falling("1. W.").start().resolve().shows("1. W.");
        falling("1. W.").spawner(0, 0).refills("2").start().resolve().shows("2. W1");
    }

    @Test
    void anIngredientOnAnExitLeavesWhenTheFallEndsAndSettlingGoesOnInANewOne() {
        Play play = falling("1 I . .")
                .ground(". . E .")
                .start()
                .resolve()
                .shows(". . . 1")
                .journal("cascadeStart fall ingredientExit fall");
        assertThat(play.step(Step.IngredientExit.class).at()).isEqualTo(at(0, 2));
    }

    @Test
    void anIngredientOnAnExitDoesNotSlide() {
        falling("I# W.").ground("E# ..").start().resolve().shows(".# W.").journal("cascadeStart ingredientExit");
    }

    @Test
    void inOneSettlingABlockNeverEntersACellTwice() {
        straight("1 . .")
                .portal(0, 2, at(0, 0))
                .start()
                .resolve()
                .shows(". . 1")
                .resolve()
                .shows(". 1 .");
    }

    @Test
    void afterColsTimesRowsExitsTheSpawnersStop() {
        Play play = falling(".## ### ###")
                .ground("E## ### ###")
                .refills("I")
                .start()
                .resolve()
                .shows(".## ### ###");
        assertThat(play.steps(Step.IngredientExit.class)).hasSize(9);
    }
}
