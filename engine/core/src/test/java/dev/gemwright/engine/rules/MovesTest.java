package dev.gemwright.engine.rules;

import static dev.gemwright.engine.model.Rotation.CCW;
import static dev.gemwright.engine.model.Rotation.CW;
import static dev.gemwright.engine.rules.Notation.at;
import static dev.gemwright.engine.rules.Scene.CAGE;
import static dev.gemwright.engine.rules.Scene.CHAIN;
import static dev.gemwright.engine.rules.Scene.dealt;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import dev.gemwright.engine.model.Preset;
import org.junit.jupiter.api.Test;

class MovesTest {

    @Test
    void aSwapIsValidWhenEitherSwappedCellEndsInAMatch() {
        still("0010").start().swap(2, 0, 3, 0).shows("...1").journal("swap cascadeStart match clear");
        still("0010").start().swap(3, 0, 2, 0).shows("...1");
    }

    @Test
    void aSwapThatOnlyLacksAMatchBouncesBackEvenIfAMatchLiesElsewhere() {
        Play play = dealt("012 333").start().swap(0, 0, 1, 0).refused("swap swapBack");
        assertThat(play.result.steps())
                .containsExactly(new Step.Swap(at(0, 0), at(1, 0), 1, 2), new Step.SwapBack(at(0, 0), at(1, 0), 1, 2));
    }

    @Test
    void aSwapNeedsTwoAdjacentBlocks() {
        still("00.0 ooo0 #o0o")
                .start()
                .swap(3, 0, 2, 0)
                .refused("")
                .swap(2, 2, 3, 1)
                .refused("")
                .swap(0, 0, 0, 0)
                .refused("")
                .swap(3, 0, 4, 0)
                .refused("")
                .swap(0, 1, 0, 2)
                .refused("");
    }

    @Test
    void swapAnywhereTakesAnyTwoBlocks() {
        Scene scene = still("001 oo2 0oo");
        scene.start().swap(0, 2, 2, 0).refused("");
        scene.with(c -> c.swapAnywhere(true))
                .start()
                .swap(0, 2, 2, 1)
                .refused("swap swapBack")
                .swap(0, 2, 2, 0)
                .shows("... oo2 1oo");
    }

    @Test
    void blockersStaticBlocksAndLockedBlocksCannotBeMovedButIngredientsCan() {
        still("00X0").start().swap(3, 0, 2, 0).refused("");
        still("0010").fixed("2,0").start().swap(3, 0, 2, 0).refused("");
        still("0010").overlay("3,0", CHAIN).start().swap(3, 0, 2, 0).refused("");
        still("00I0").start().swap(3, 0, 2, 0).shows("...I");
    }

    @Test
    void twoSpecialsOrAColourClearAndAColourSwapWithoutAMatch() {
        still("-|o").start().swap(0, 0, 1, 0).shows("...");
        still("C1o1").start().swap(0, 0, 1, 0).shows("..o.");
        still("oC-1")
                .start()
                .swap(0, 0, 1, 0)
                .refused("swap swapBack")
                .swap(2, 0, 3, 0)
                .refused("swap swapBack");
    }

    @Test
    void eachPresetRefusesTheMovesOfTheOthers() {
        String picture = "0010 0101";
        still(picture).start().tap(0, 0).refused("").path("1,0 0,0 0,1").refused("");
        still(picture)
                .chain()
                .start()
                .tap(0, 0)
                .refused("")
                .swap(2, 0, 3, 0)
                .refused("")
                .shiftRow(0, 1)
                .refused("");
        still(picture)
                .collapse()
                .start()
                .path("1,0 0,0 0,1")
                .refused("")
                .swap(2, 0, 3, 0)
                .refused("")
                .rotate(2, 0, CW)
                .refused("")
                .shiftColumn(2, 1)
                .refused("");
    }

    @Test
    void aRotationTurnsASquareEitherWay() {
        Scene scene = still("12o 43o").with(c -> c.operatorFreeMove(true));
        scene.start().rotate(0, 0, CW).shows("41o 32o");
        scene.start().rotate(0, 0, CCW).shows("23o 14o");
    }

    @Test
    void aRotationWithoutAMatchIsJournalledWithItsInverse() {
        Play play = still("0012 oo03").start().rotate(2, 0, CCW).refused("rotate rotate");
        assertThat(play.steps(Step.Rotate.class)).extracting(Step.Rotate::dir).containsExactly(CCW, CW);
        play.rotate(2, 0, CW).shows("...1 oo32");
    }

    @Test
    void everyCellOfARotationOrShiftMustHoldAMovableBlock() {
        still("0X1. 2345")
                .with(c -> c.operatorFreeMove(true))
                .start()
                .rotate(0, 0, CW)
                .refused("")
                .rotate(2, 0, CW)
                .refused("")
                .rotate(3, 0, CW)
                .refused("")
                .shiftColumn(1, 1)
                .refused("")
                .shiftColumn(3, 1)
                .refused("")
                .shiftRow(7, 1)
                .refused("");
    }

    @Test
    void aShiftWrapsRoundSkipsHolesAndConduitsAndGoesRightOrDownWhenPositive() {
        Scene row = still("1#2~3").with(c -> c.operatorFreeMove(true));
        row.start().shiftRow(0, 1).shows("3#1~2");
        row.start().shiftRow(0, -1).shows("2#3~1");
        row.start().shiftRow(0, 4).shows("3#1~2");
        still("1 2 ~ 3")
                .with(c -> c.operatorFreeMove(true))
                .start()
                .shiftColumn(0, 1)
                .shows("3 1 ~ 2");
    }

    @Test
    void aShiftThatMovesNothingIsInvalid() {
        still("1#23")
                .with(c -> c.operatorFreeMove(true))
                .start()
                .shiftRow(0, 0)
                .refused("")
                .shiftRow(0, 3)
                .refused("")
                .shiftColumn(0, 1)
                .refused("");
    }

    @Test
    void aShiftMustPutAMovedCellInAMatch() {
        still("00120 33344")
                .start()
                .shiftRow(0, -1)
                .refused("shift shift")
                .shiftRow(0, 1)
                .shows("...12 ...44");
    }

    @Test
    void aTapFiresASpecialInEveryPreset() {
        for (Preset preset : Preset.values()) {
            still("o-o")
                    .with(c -> c.preset(preset))
                    .start()
                    .tap(1, 0)
                    .shows("...")
                    .journal("tap cascadeStart clear detonate clear");
        }
    }

    @Test
    void aTapFiresNoSpecialThatIsLockedOrCagedOrWhenTheOptionIsOff() {
        still("-o|")
                .overlay("0,0", CHAIN)
                .overlay("2,0", CAGE)
                .start()
                .tap(0, 0)
                .refused("")
                .tap(2, 0)
                .refused("");
        still("-oo").with(c -> c.tapActivatesSpecials(false)).start().tap(0, 0).refused("");
    }

    @Test
    void aSpecialThatATapCannotFireIsTappedAsPartOfItsGroup() {
        Scene scene = still("|99 oo9").collapse();
        scene.start().tap(0, 0).shows(".99 .o9");
        scene.with(c -> c.tapActivatesSpecials(false)).start().tap(0, 0).shows("... .o.");
    }

    @Test
    void aCollapseTapTakesAnOrthogonalFloodOfMinGroupOrMore() {
        Scene scene = still("001 1o0 1oo 1oo").collapse();
        scene.start()
                .tap(2, 0)
                .refused("")
                .tap(1, 1)
                .refused("")
                .tap(9, 9)
                .refused("")
                .tap(0, 0)
                .shows("..1 1o0 1oo 1oo");
        scene.with(c -> c.minGroup(3)).start().tap(0, 0).refused("").tap(0, 2).shows("001 .o0 .oo .oo");
    }

    @Test
    void inLevelAllTwoPlainBlocksOfOneColourBounceBack() {
        Scene scene =
                still("000-").color("3,0", 0).with(c -> c.merge(MergeRules.of(5).withStyle(MergeStyle.LEVEL_ALL)));
        scene.start().swap(0, 0, 1, 0).refused("swap swapBack").swap(2, 0, 3, 0).tiers("1111");
    }

    @Test
    void onlyValidMovesAreCounted() {
        Board board = still("0010")
                .with(c -> c.moveLimit(5))
                .start()
                .swap(0, 0, 1, 0)
                .swap(2, 0, 3, 0)
                .endTurn()
                .board;
        assertThat(board.moveCount()).isEqualTo(1);
        assertThat(board.movesLeft()).isEqualTo(4);
    }
}
