package dev.gemwright.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.SpecialFamily;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Each piece of the catalogue does what its description says. A large block shows in its top left cell alone. */
class CataloguePiecesTest {
    private static Action blast(int x, int y, int radius) {
        return new Action.Blast(Notation.at(x, y), radius);
    }

    @Test
    void anEggFallsSwapsAndBreaksBesideAMatch() {
        Scene.falling("o . .").put("Egg", "0,0").start().resolve().shows(". . X");
        Scene.still("00o0 1212").put("Egg", "2,0").start().swap(2, 0, 3, 0).shows(".... 1212");
        Scene.still("01o0 1212").put("Egg", "2,0").start().swap(2, 0, 3, 0).refused("swap swapBack");
    }

    @Test
    void aVaseTakesTwoHits() {
        Scene.still("00o0 1212")
                .put("Vase", "2,0")
                .start()
                .swap(2, 0, 3, 0)
                .shows("...X 1212")
                .act(blast(3, 0, 0))
                .shows(".... 1212");
    }

    @Test
    void aCoilTakesABeamAndStopsIt() {
        Scene.still("ooo-ooo").put("Coil", "1,0 5,0").start().tap(3, 0).shows("o.....o");
    }

    @Test
    void mouldTakesOneBlockAfterATurnInWhichNoneWasRemoved() {
        Scene level = Scene.still("oW1 1WW oW#").put("Mould", "0,0 0,2");
        level.start().endTurn().shows("XW1 XWW XW#");
        level.start().hammer(0, 2).endTurn().shows("XW1 1WW .W#").endTurn().shows("XW1 XWW .W#");
        assertThat(Scene.still("1o1 212 1o1")
                        .put("Mould", "1,0 1,2")
                        .start()
                        .endTurn()
                        .count("mould"))
                .isEqualTo(3);
    }

    @Test
    void aWellCannotBeDamagedAndMakesMouldWhenNoneIsLeft() {
        Play play = Scene.still("o12")
                .put("Mould well", "0,0")
                .start()
                .hammer(0, 0)
                .endTurn()
                .shows("WX2");
        play.hammer(1, 0).board.setBlock(1, 0, BlockInit.ofColor(1));
        play.endTurn().shows("W12").endTurn().shows("WX2");
    }

    @Test
    void aKernelAnswersOnlyToSpecialsStopsBeamsAndPopsIntoAColourClear() {
        Play play =
                Scene.still("000o 1212").put("Kernel", "3,0").start().resolve().hp(3, 0, 3);
        play.act(blast(3, 0, 0))
                .act(blast(3, 0, 0))
                .shows("...X 1212")
                .act(blast(3, 0, 0))
                .shows("...C 1212");
        Scene.still("-oo").put("Kernel", "1,0").start().tap(0, 0).shows(".Xo");
    }

    @Test
    void aSurpriseBecomesASpecialOfItsColourOrABlocker() {
        Set<String> boards = new HashSet<>();
        for (int seed = 0; seed < 60; seed++) {
            Play play = Scene.still("333")
                    .put("Surprise", "1,0")
                    .seed(seed * 7919L)
                    .start()
                    .resolve();
            boards.add(play.picture() + play.block(1, 0).color());
        }
        assertThat(boards).containsExactlyInAnyOrder(".-.3", ".|.3", ".B.3", ".X.-1");
    }

    @Test
    void aGiftBecomesWhatAnOpenGoalWants() {
        Scene level = Scene.still("333 X..")
                .put("Gift", "2,0")
                .blocks("0,1", block -> block.hp(5).tags(List.of("box")));
        level.goals(GoalDef.clearColor(3, 1), GoalDef.clearColor(5, 9))
                .start()
                .resolve()
                .shows("..5 X..");
        level.goals(GoalDef.fireSpecial(SpecialFamily.SEEKER, 1))
                .start()
                .resolve()
                .shows("..K X..");
        level.goals(GoalDef.clearTagged("box", 2)).start().resolve().shows("..X X..");
    }

    @Test
    void onlyKeysOpenChestsAndEachKeyWorksOnAll() {
        OverlayEntry chest = (OverlayEntry) Catalogue.piece("Chest");
        Play play = Scene.still("1.2 3.4")
                .put(chest, "0,0")
                .put(chest.withHp(2), "2,0")
                .put("Key", "0,1 2,1")
                .start();
        play.act(new Action.ClearRow(0))
                .shows("1.2 3.4")
                .overlays("c.c ...")
                .hammer(0, 1)
                .overlays("..c ...")
                .hammer(2, 1)
                .overlays("... ...")
                .shows("1.2 ...");
    }

    @Test
    void aBigCakeLosesAnHpForEachCellHitAndThenHitsEveryCell() {
        Play play = Scene.still("o..12 ...21 00012")
                .put("Big cake", "0,0")
                .goals(GoalDef.clearTagged("big-cake", 2))
                .start()
                .resolve()
                .hp(0, 0, 6);
        play.act(blast(0, 0, 1))
                .hp(0, 0, 2)
                .act(new Action.ClearColumn(1))
                .shows("..... ..... .....")
                .needs(1);
    }

    @Test
    void aPieLosesOneHpARound() {
        Scene.still("o.. ... 000")
                .put("Pie", "0,0")
                .start()
                .resolve()
                .hp(0, 0, 3)
                .act(blast(1, 1, 2))
                .hp(0, 0, 2)
                .hammer(1, 1)
                .hp(0, 0, 1);
    }

    @Test
    void aMixerActsOnTheNearestBlocksEveryThirdTurnUnlessItIsHit() {
        Scene level = Scene.still("o1234").put("Mixer", "0,0");
        assertThat(level.start()
                        .endTurn()
                        .endTurn()
                        .endTurn()
                        .step(Step.React.class)
                        .cells())
                .isEqualTo(Notation.cells("1,0 2,0"));
        Play hit = level.start()
                .endTurn()
                .endTurn()
                .hammer(0, 0)
                .hp(0, 0, 4)
                .endTurn()
                .endTurn()
                .endTurn()
                .shows("X1234")
                .overlays(".....");
        assertThat(hit.endTurn().steps(Step.React.class)).hasSize(1);
    }

    @Test
    void aChameleonTakesTheNextOfTheLevelsColoursAndMayMatch() {
        Scene.still("1o3")
                .put("Chameleon", "0,0 2,0")
                .with(config -> config.colors(4).spawnWeights(List.of(1.0, 1.0, 0.0, 1.0)))
                .start()
                .endTurn()
                .shows("3o0");
        Scene.still("212").put("Chameleon", "1,0").start().endTurn().shows("...");
    }

    @Test
    void aClockAddsSecondsOrMoves() {
        assertThat(Scene.still("1oo")
                        .put("Clock", "0,0")
                        .with(config -> config.timeLimit(10))
                        .start()
                        .hammer(0, 0)
                        .board
                        .millisLeft())
                .isEqualTo(15_000);
        Play last = Scene.still("1101 oooB")
                .put("Clock", "0,0")
                .with(config -> config.moveLimit(1))
                .start()
                .swap(2, 0, 3, 0)
                .stands(Outcome.PLAYING);
        assertThat(last.board.movesLeft()).isEqualTo(5);
    }

    @Test
    void honeySpreadsToTheCellsThatClearWithIt() {
        Scene.still("000 1.2 333")
                .put("Honey", "0,0")
                .goals(GoalDef.coverCells("honey", 9))
                .start()
                .resolve()
                .layers("hhh ... ...")
                .needs(7);
        Scene.still("-ooo.o").put("Honey", "0,0").start().tap(0, 0).layers("hhhh..");
    }

    @Test
    void aShellIsCollectedWhenItsSandIsGoneAndSandGoesOnlyUnderAClearingGem() {
        Play play = Scene.still("1X2 ...")
                .put("Sand", "0,0 1,0 2,0")
                .cell(0, 0, cell -> cell.item(HiddenItem.of("shell", 3, 1)))
                .goals(GoalDef.uncoverItems("shell", 1))
                .start();
        play.act(new Action.ClearRow(0))
                .layers(".s. ...")
                .act(new Action.ClearRow(0))
                .needs(1);
        play.board.setBlock(1, 0, BlockInit.ofColor(1));
        assertThat(play.hammer(1, 0).needs(0).step(Step.Uncover.class).at()).isEqualTo(Notation.at(0, 0));
    }

    @Test
    void aColourCrateAnswersToItsColourAndToSpecials() {
        Scene.still("111o")
                .put("Colour crate", "3,0")
                .start()
                .resolve()
                .shows("...X")
                .act(blast(3, 0, 0))
                .shows("....");
        Scene.still("000o").put("Colour crate", "3,0").start().resolve().shows("....");
    }

    @Test
    void bottlesNeedOneMatchOfEachColourAndASpecialBreaksOne() {
        Play play = Scene.still("111 o.. ... 555")
                .put("Bottles", "0,1")
                .start()
                .resolve()
                .hp(0, 1, 3);
        assertThat(play.block(0, 1).init().colors()).containsExactly(0, 2, 3);
        assertThat(play.act(blast(1, 1, 2)).hp(0, 1, 2).block(0, 1).init().colors())
                .containsExactly(0, 2);
    }

    @Test
    void aMailboxYieldsLettersUntilTheGoalIsMet() {
        Play play = Scene.still("000o")
                .put("Mailbox", "3,0")
                .goals(GoalDef.collect("letter", 2))
                .start()
                .resolve()
                .needs(1)
                .act(blast(3, 0, 0))
                .needs(0);
        assertThat(play.act(blast(3, 0, 0)).shows("...W").steps(Step.React.class))
                .isEmpty();
    }

    @Test
    void aCupboardOpensAndThenYieldsTenPlates() {
        Play play = Scene.still("o.. ...")
                .put("Cupboard", "0,0")
                .goals(GoalDef.collect("plate", 20))
                .start()
                .act(blast(0, 0, 1))
                .needs(20);
        for (int hit = 1; hit <= 10; hit++) {
            play.shows("X.. ...").act(blast(0, 0, 1)).needs(20 - hit);
        }
        play.shows("... ...");
    }

    @Test
    void aBushLaysGrassOnAndAroundItsCells() {
        Play play =
                Scene.still("..... .o... ..... ..... .....").put("Bush", "1,1").start();
        for (int hit = 0; hit < 5; hit++) {
            play.layers("..... ..... ..... ..... .....").hammer(2, 2);
        }
        play.layers("gggg. gggg. gggg. gggg. .....");
    }

    @Test
    void aSaucerSendsThreeBlastsWhenSwapped() {
        Play play =
                Scene.still("o1212 21212 12121").put("Saucer", "0,0").start().swap(0, 0, 1, 0);
        assertThat(play.steps(Step.Detonate.class)).hasSize(3);
        assertThat(play.count("saucer")).isZero();
    }

    @Test
    void aJarHitByASpecialStrikesWhatAGoalWants() {
        Scene.still("o12 345")
                .put("Jar", "0,0")
                .goals(GoalDef.clearColor(5, 1))
                .start()
                .act(blast(0, 0, 0))
                .shows("W12 34.");
    }
}
