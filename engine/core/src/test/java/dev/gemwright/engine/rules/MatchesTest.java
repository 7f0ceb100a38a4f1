package dev.gemwright.engine.rules;

import static dev.gemwright.engine.model.HitType.BLAST;
import static dev.gemwright.engine.model.HitType.MATCH;
import static dev.gemwright.engine.model.Rotation.CW;
import static dev.gemwright.engine.rules.Notation.at;
import static dev.gemwright.engine.rules.Scene.CAGE;
import static dev.gemwright.engine.rules.Scene.ICE;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import dev.gemwright.engine.model.Orientation;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchesTest {

    @Test
    void threeOfAColourMatchInARowOrAColumnButNotTwoOrADiagonal() {
        still("000o1 22oo1 3ooo1 o3ooo oo3oo").start().resolve().shows("...o. 22oo. 3ooo. o3ooo oo3oo");
    }

    @Test
    void aBlockMustBeMatchableColouredAndUncaged() {
        still("000 ooo 111")
                .blocks("1,0", b -> b.matchable(false))
                .overlay("1,2", CAGE)
                .start()
                .resolve()
                .matches("");
    }

    @Test
    void aBlockMatchesOnlyIfAMatchHitWouldDamageIt() {
        Scene scene = still("0X0 1I1").color("1,0", 0).color("1,1", 1).blocks("1,0 1,1", b -> b.matchable(true));
        scene.start().resolve().matches("");
        scene.blocks("1,0 1,1", b -> b.hitFilter(Set.of(MATCH)))
                .start()
                .resolve()
                .shows("... 1I1");
    }

    @Test
    void aShieldedBlockMatchesOnlyIfAMatchHitWouldDamageItsShield() {
        still("000 111")
                .overlay("1,0", ICE)
                .overlay("1,1", ICE.toBuilder().hitFilter(Set.of(BLAST)).build())
                .start()
                .resolve()
                .shows(".0. 111");
    }

    @Test
    void blocksMatchOnEqualTierButLevelAllIgnoresIt() {
        Scene scene = still("00o0").tier("0,0", 1);
        scene.start().swap(3, 0, 2, 0).refused("swap swapBack");
        scene.with(c -> c.merge(MergeRules.of(5).withStyle(MergeStyle.LEVEL_ALL)))
                .start()
                .swap(3, 0, 2, 0)
                .matches("three@2,0");
    }

    @Test
    void holesConduitsAndEmptyCellsBreakRuns() {
        still("00#0 11~1 22.2").start().resolve().matches("");
    }

    @Test
    void aRunWhoseBlocksAllSurviveMatchesAgainInTheNextRound() {
        still("000")
                .hp("0,0 1,0 2,0", 2)
                .start()
                .resolve()
                .journal("cascadeStart match blockDamage cascadeStart match clear");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        000;                     three@1,0;  H;    3
        0 0 0;                   three@0,1;  V;    3
        0000;                    four@2,0;   H;    4
        00000;                   five@2,0;   H;    5
        000000;                  longer@3,0; H;    6
        0000000;                 longer@3,0; H;    7
        0oo 0oo 000;             L@0,2;      BOTH; 5
        0000 ooo0 ooo0;          L@3,0;      BOTH; 6
        000 o0o o0o;             T@1,0;      BOTH; 5
        0oo 000 0oo;             T@0,1;      BOTH; 5
        o0o 000 o0o;             cross@1,1;  BOTH; 5
        00000 0oooo 0oooo;       five@2,0;   H;    7
        000000 0ooooo 0ooooo;    longer@3,0; H;    8
        000o o0oo 0000 o0oo;     T@1,0;      BOTH; 9
        o0oo 0000 o0o0 ooo0;     cross@1,1;  BOTH; 8
        """)
    void runsThatShareACellFormOneGroupWithAShapeAndAPivot(
            String picture, String match, Orientation orientation, int length) {
        MatchEvent event =
                still(picture).start().resolve().matches(match).matchEvents().get(0);
        assertThat(event.orientation()).isEqualTo(orientation);
        assertThat(event.length()).isEqualTo(length);
    }

    @Test
    void runsThatOnlyTouchAreSeparateGroups() {
        still("000 000").start().resolve().matches("three@1,0 three@1,1");
    }

    @Test
    void aSquareMatchesOnlyWithSquareMatchAndPivotsAtItsTopLeft() {
        Scene scene = still("o00 o00");
        scene.start().resolve().matches("");
        scene.with(c -> c.squareMatch(true)).start().resolve().matches("square@1,0");
    }

    @Test
    void aSquareHasNoCellInARunOrAnEarlierSquare() {
        still("00o 000")
                .with(c -> c.squareMatch(true))
                .start()
                .resolve()
                .matches("three@1,1")
                .shows("00o ...");
        // Two 2x2s that overlap always hold a run, so the nearest that squares come is to touch.
        still("00oo 00oo oo00 oo00")
                .with(c -> c.squareMatch(true))
                .start()
                .resolve()
                .matches("square@0,0 square@2,2");
    }

    @Test
    void theSwappedCellIsThePivot() {
        still("o000 0ooo").start().swap(0, 1, 0, 0).matches("four@0,0");
        still("o000 0ooo").start().swap(0, 0, 0, 1).matches("four@0,0");
        still("00o 0o0").with(c -> c.squareMatch(true)).start().swap(2, 1, 1, 1).matches("square@1,1");
    }

    @Test
    void withBothSwappedCellsInTheGroupThePivotIsB() {
        still("0000").start().swap(0, 0, 1, 0).matches("four@1,0");
        still("0000").start().swap(1, 0, 0, 0).matches("four@0,0");
    }

    @Test
    void aCrossingOutranksTheSwappedCell() {
        still("00o0 0ooo 0ooo").start().swap(3, 0, 2, 0).matches("L@0,0");
    }

    @Test
    void aGroupPivotsAtTheTappedCellOrAPathsLastCell() {
        still("000").collapse().start().tap(2, 0).matches("group@2,0");
        still("000").chain().start().path("2,0 1,0 0,0").matches("group@0,0");
    }

    @Test
    void onlySwapsAndFreeSwapsGiveAMovedCellThePivot() {
        still("o00 0oo").start().act(new Action.FreeSwap(at(0, 1), at(0, 0))).matches("three@0,0");
        still("o00 0oo").start().shiftColumn(0, 1).matches("three@1,0");
        still("o000 0ooo").start().shiftColumn(0, 1).matches("four@2,0");
        still("00oo oo0o").start().rotate(2, 0, CW).matches("three@1,0");
        still("100").start().act(new Action.Paint(at(0, 0), 0)).matches("three@1,0");
    }

    @Test
    void aSwappedCellIsThePivotInTheFirstRoundOnly() {
        still("o00 0oo").hp("0,1 1,0 2,0", 2).start().swap(0, 1, 0, 0).matches("three@0,0 three@1,0");
    }
}
