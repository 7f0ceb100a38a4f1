package dev.gemwright.engine.rules;

import static dev.gemwright.engine.model.HitType.ADJACENT;
import static dev.gemwright.engine.model.HitType.BEAM;
import static dev.gemwright.engine.model.HitType.MATCH;
import static dev.gemwright.engine.rules.Notation.piece;
import static dev.gemwright.engine.rules.Scene.falling;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoundTest {

    @Test
    void roundsRepeatWhileTheBoardHasAMatch() {
        Play play = falling("1... 0020 1ooo 1ooo")
                .start()
                .swap(3, 1, 2, 1)
                .shows(".... ...2 .ooo .ooo")
                .journal("swap cascadeStart match clear fall cascadeStart match clear");
        assertThat(play.steps(Step.CascadeStart.class))
                .extracting(Step.CascadeStart::depth)
                .containsExactly(0, 1);
        assertThat(play.matchEvents())
                .extracting(MatchEvent::chainDepth, MatchEvent::cause)
                .containsExactly(tuple(0, MatchEvent.Cause.MOVE), tuple(1, MatchEvent.Cause.CASCADE));
    }

    @Test
    void aRoundTakesAnyMatchNotOnlyTheMovedOne() {
        still("0010 222o").start().swap(2, 0, 3, 0).shows("...1 ...o").journal("swap cascadeStart match clear");
    }

    @Test
    void afterTwoHundredRoundsWhatIsLeftWaitsForTheNextMove() {
        Play play = falling("000").refills("0").start().resolve().shows("000");
        assertThat(play.steps(Step.CascadeStart.class)).hasSize(200);
        assertThat(play.resolve().result.totals().matches()).isEqualTo(200);
    }

    @Test
    void collapseChainAndLevelAllPlayOneRound() {
        falling("000")
                .refills("1")
                .collapse()
                .start()
                .tap(0, 0)
                .shows("111")
                .journal("tap cascadeStart match clear fall");
        falling("000")
                .refills("1")
                .chain()
                .start()
                .path("0,0 1,0 2,0")
                .shows("111")
                .journal("path cascadeStart match clear fall");
        still("0010")
                .with(c -> c.merge(MergeRules.of(5).withStyle(MergeStyle.LEVEL_ALL)))
                .start()
                .swap(2, 0, 3, 0)
                .journal("swap cascadeStart match tierUp");
    }

    @Test
    void eachCellOfAGroupTakesOneMatchHitEvenAtACrossing() {
        still("000 o0o o0o").counting(MATCH).start().resolve().hits("111 010 010");
    }

    @Test
    void everyOtherCellBesideAGroupTakesOneAdjacentHitHoweverManyItTouches() {
        still("000oo o.ooo 111oo 222oo").counting(ADJACENT).start().resolve().hits("00010 11100 00010 00010");
    }

    @Test
    void detonationsDoNotSplash() {
        still("XXX o-o XXX").start().tap(1, 1).shows("XXX ... XXX");
    }

    @Test
    void specialsFireFirstQueuedFirst() {
        still("|0| -oo ooo")
                .color("0,0 2,0", 0)
                .start()
                .resolve()
                .detonates("colClear@0,0 colClear@2,0 rowClear@0,1")
                .fired(3);
    }

    @Test
    void eachDetonationIsASeparateHit() {
        still("-0-X")
                .color("0,0 2,0", 0)
                .hp("3,0", 4)
                .counting(BEAM)
                .start()
                .resolve()
                .hits("2222")
                .shows("...X");
    }

    @Test
    void aNewSpecialAppearsAfterTheDetonationsAndBeforeTheFall() {
        falling("...1 00-0")
                .color("2,1", 0)
                .start()
                .resolve()
                .shows(".... ..|1")
                .journal("cascadeStart match clear detonate specialSpawn fall");
    }

    @Test
    void aFusedBlockSurvivesTheRoundThatMadeIt() {
        still("0-0")
                .color("1,0", 0)
                .with(c -> c.merge(MergeRules.of(5)))
                .start()
                .resolve()
                .tiers(".1.");
    }

    @Test
    void whenABlockSurvivesOnThePivotTheSpecialTakesTheFirstEmptiedCell() {
        still("0000").hp("2,0", 2).start().resolve().shows("|.0.");
    }

    @Test
    void withNoEmptiedCellNoSpecialIsMade() {
        Play play = still("00000")
                .collapse()
                .hp("0,0 1,0 2,0 3,0 4,0", 2)
                .start()
                .tap(0, 0)
                .shows("00000");
        assertThat(play.result.totals().specialsMade()).isZero();
    }

    @Test
    void aNewSpecialKeepsItsGroupsColourAndNothingElse() {
        Play play = still("3333")
                .blocks(
                        "0,0 1,0 2,0 3,0",
                        b -> b.tags(List.of("gem")).bombTimer(9).tier(2))
                .start()
                .resolve();
        assertThat(play.block(2, 0))
                .isEqualTo(Block.of(5, piece('|').toBuilder().color(3).build()));
        assertThat(play.step(Step.SpecialSpawn.class).fromShape()).isEqualTo(MatchShape.FOUR);
        assertThat(play.result.totals().specialsMade()).isEqualTo(1);
    }

    @Test
    void theRoundsOfTheTurnTickCountTowardsTheTwoHundred() {
        Play play = falling("000 W12")
                .ground("... .>>")
                .refills("0")
                .start()
                .swap(0, 0, 1, 0)
                .shows("000 W21");
        assertThat(play.steps(Step.CascadeStart.class)).hasSize(200);
    }
}
