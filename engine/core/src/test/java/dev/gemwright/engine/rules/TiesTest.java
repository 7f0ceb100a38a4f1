package dev.gemwright.engine.rules;

import static dev.gemwright.engine.model.Dir.DOWN;
import static dev.gemwright.engine.model.Dir.DOWN_RIGHT;
import static dev.gemwright.engine.model.Dir.RIGHT;
import static dev.gemwright.engine.model.LossReason.BOMB;
import static dev.gemwright.engine.model.Outcome.PLAYING;
import static dev.gemwright.engine.rules.Notation.at;
import static dev.gemwright.engine.rules.Notation.cells;
import static dev.gemwright.engine.rules.Scene.CHAIN;
import static dev.gemwright.engine.rules.Scene.VINE;
import static dev.gemwright.engine.rules.Scene.dealt;
import static dev.gemwright.engine.rules.Scene.falling;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.journal.FallMove;
import dev.gemwright.engine.journal.RefillSpawn;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TiesTest {

    @Test
    void groupsGoInOrderOfTheirFirstCell() {
        still("ooo2 1112 ooo2 000o").start().resolve().matches("three@3,1 three@1,1 three@1,3");
    }

    @Test
    void ofEquallyLongRunsTheHorizontalThenTheFirstGivesThePivot() {
        still("0oooo 0oooo 0oooo 0oooo 00000").start().resolve().matches("five@2,4");
        still("00000 0oooo 00000").start().resolve().matches("five@2,0");
    }

    @Test
    void aRoundResolvesItsMatchesBeforeAnythingFires() {
        still("|oo 000").start().tap(0, 0).matches("three@1,1").journal("tap cascadeStart match clear clear detonate");
    }

    @Test
    void specialsClearedByOneHitOrOneRoundsMatchesQueueInOrder() {
        still("oo* o-o *oo")
                .start()
                .act(new Action.Blast(at(1, 1), 1))
                .detonates("blast@1,1 custom@2,0 rowClear@1,1 custom@0,2");
        still("ooo0 1*10 ooo*")
                .color("1,1", 1)
                .color("3,2", 0)
                .start()
                .resolve()
                .detonates("custom@1,1 custom@3,2");
    }

    @Test
    void eachSpecialReadsTheBoardAsItIsWhenItFires() {
        still("CoCo 1o1o 23o1 o2oo").start().act(new Action.ClearRow(0)).shows(".... .o.o .3o. o.oo");
    }

    @Test
    void convertedBlocksClearAtOnceAndFireInOrderAheadOfWhatTheySetOff() {
        still("1*o oo1")
                .start()
                .act(new Action.ConvertAndFire(1, SpecialDef.of(SpecialKind.ROW_CLEAR)))
                .detonates("colorClear@1,1 rowClear@0,0 rowClear@2,1 custom@1,0")
                .journal(
                        "cascadeStart detonate specialSpawn specialSpawn clear detonate clear detonate clear detonate");
    }

    @Test
    void anOwnCellJoinsTheLastDetonationUnlessOneAlreadyCoversIt() {
        Play play = still("-o |o oo").start().swap(0, 0, 0, 1);
        assertThat(play.steps(Step.Detonate.class))
                .extracting(Step.Detonate::cells)
                .containsExactly(cells("0,1 1,1"), cells("0,0 0,1 0,2"));
        play = still("-|o ooo")
                .with(c -> c.combos(
                        Map.of("colClear+rowClear", List.of(new Action.ClearColumn(null), new Action.ClearRow(1)))))
                .start()
                .swap(0, 0, 1, 0);
        assertThat(play.steps(Step.Detonate.class))
                .extracting(Step.Detonate::cells)
                .containsExactly(cells("1,0 1,1"), cells("0,0 0,1 1,1 2,1"));
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void splatAndRandomClearPickEachCellAmongTheRemainingBlocksInOrder(long seed) {
        for (Action action : List.of(new Action.Splat(at(1, 1), 1, 3), new Action.RandomClear(3))) {
            List<XY> left = new ArrayList<>(cells("0,0 2,0 0,1 1,1 1,2 2,2"));
            Dice dice = new Dice(seed);
            List<XY> picked = Stream.generate(() -> left.remove(dice.uniform(left.size())))
                    .limit(3)
                    .toList();
            Play play = still("o.W I1# ~oX").seed(seed).start().act(action).draws(3);
            assertThat(play.step(Step.Detonate.class).cells()).containsExactlyInAnyOrderElementsOf(picked);
        }
    }

    @Test
    void noPickIsMadeWithoutACandidate() {
        still("o.o")
                .start()
                .act(new Action.RandomClear(5))
                .draws(2)
                .act(new Action.Splat(at(1, 0), 1, 5))
                .draws(0);
        still("KIW").start().tap(0, 0).draws(0);
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void spreadingKindsGoInOrderOfTheirFirstCellWithOnePickEach(long seed) {
        Dice dice = new Dice(seed);
        Play play = still("ooo ooo ### ooo")
                .seed(seed)
                .overlay("1,0 1,1", VINE)
                .overlay("1,3", VINE.toBuilder().kind("fog").build())
                .start()
                .endTurn()
                .draws(2);
        assertThat(play.step(Step.Spread.class).growth())
                .containsExactly(
                        new Step.Growth("vine", dice.among("0,0 2,0 0,1 2,1"), 1),
                        new Step.Growth("fog", dice.among("0,3 2,3"), 1));
    }

    @Test
    void aGrowthCopiesItsTargetsFirstSuchNeighbourAtItsPresentHp() {
        OverlayEntry first = VINE.toBuilder().hp(4).locksMatch(true).build();
        Play play = still("XoX")
                .overlay("0,0", first)
                .overlay("2,0", VINE.withHp(7))
                .start()
                .hammer(0, 0)
                .endTurn()
                .endTurn();
        assertThat(play.board.overlay(1, 0)).isEqualTo(first.withHp(3));
    }

    @Test
    void chainSlidesDiagonallyByDefaultAndCollapseDoesNot() {
        falling("1# W.").chain().start().resolve().shows(".# W1");
        falling("1# W.").collapse().start().resolve().shows("1# W.");
    }

    @Test
    void anyBlockThatIsNotStaticOrLockedMayBeADonor() {
        falling("X#I#B#1#2# W.W.W.W.W.")
                .fixed("6,0")
                .overlay("8,0", CHAIN)
                .start()
                .resolve()
                .shows(".#.#.#1#2# WXWIWBW.W.");
    }

    @Test
    void aBlockKeepsItsDirectionThroughConduits() {
        falling("1~~.").flow(0, 0, RIGHT).flow(1, 0, DOWN).start().resolve().shows(".~~1");
        falling("1## #~# #..").flow(0, 0, DOWN_RIGHT).start().resolve().shows(".## #~# #.1");
    }

    @Test
    void aConduitSpawnerFeedsTheCellAtItsLowerEnd() {
        RefillSpawn spawn = falling("~ ~ .")
                .refills("1")
                .start()
                .resolve()
                .shows("~ ~ 1")
                .step(Step.Fall.class)
                .spawns()
                .get(0);
        assertThat(spawn.path()).isEqualTo(cells("0,-1 0,0 0,1 0,2"));
    }

    @Test
    void aClosingColumnGoesAsFarAsItCan() {
        assertThat(falling("1...2").collapse().start().resolve().steps(Step.Fall.class))
                .flatExtracting(Step.Fall::moves)
                .containsExactly(new FallMove(2, at(4, 0), at(1, 0), cells("4,0 3,0 2,0 1,0")));
    }

    @Test
    void bombOutranksNoMoves() {
        dealt("012")
                .fuse("0,0", 1)
                .start()
                .endTurn()
                .journal("bombTick gameOver")
                .lostBy(BOMB);
    }

    @Test
    void aFailedShuffleActionIsValidAndDoesNotItselfEndTheGame() {
        // Three blocks of one colour in three cells cannot be laid out without a match.
        still("000B")
                .hp("0,0", 2)
                .start()
                .act(new Action.Shuffle())
                .shows("0..B")
                .draws(0)
                .stands(PLAYING);
        still("012").start().act(new Action.Shuffle()).shows("012").journal("cascadeStart");
    }
}
