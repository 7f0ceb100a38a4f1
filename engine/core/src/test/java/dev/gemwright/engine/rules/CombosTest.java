package dev.gemwright.engine.rules;

import static dev.gemwright.engine.model.HitType.BEAM;
import static dev.gemwright.engine.model.HitType.BLAST;
import static dev.gemwright.engine.rules.Notation.at;
import static dev.gemwright.engine.rules.Notation.cells;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Combo;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.SpecialDef;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CombosTest {
    /** Swaps two specials in the middle of a 5x5 board, towards its centre. */
    private static Play combine(String pair, HitType counted) {
        return still("ooooo ooooo o" + pair + "oo ooooo ooooo")
                .counting(counted)
                .start()
                .swap(1, 2, 2, 2)
                .fired(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--", "-|", "|-", "||"})
    void twoLinesBeamTheRowAndThenTheColumnOfB(String pair) {
        Play play = combine(pair, BEAM).hits("00100 00100 11211 00100 00100").detonates("combo@2,2 combo@2,2");
        assertThat(play.step(Step.Detonate.class).cells()).isEqualTo(cells("0,2 1,2 2,2 3,2 4,2"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-B", "B|"})
    void aLineAndABlastBeamThreeRowsAndThreeColumns(String pair) {
        combine(pair, BEAM)
                .hits("01110 12221 12221 12221 01110")
                .detonates("combo@2,1 combo@2,2 combo@2,3 combo@1,2 combo@2,2 combo@3,2");
    }

    @Test
    void linesOffTheBoardAreLeftOut() {
        still("-Bo ooo ooo").counting(BEAM).start().swap(1, 0, 0, 0).hits("221 221 110");
    }

    @Test
    void twoBlastsAddTheirRadii() {
        still("BBoooooo")
                .blocks("0,0", b -> b.special(SpecialDef.blast(3)))
                .counting(BLAST)
                .start()
                .swap(0, 0, 1, 0)
                .hits("11111100")
                .detonates("combo@1,0");
    }

    @Test
    void twoColourClearsBlastEveryCell() {
        combine("CC", BLAST).hits("11111 11111 11111 11111 11111").detonates("combo@2,2");
    }

    @Test
    void aColourClearTurnsTheNormalBlocksOfTheOthersColourIntoThatSpecial() {
        Scene scene = still("C|1o1X o2oo22").color("1,0 5,0", 1);
        scene.start()
                .swap(0, 0, 1, 0)
                .shows("...o.X o2.o.2")
                .detonates("combo@1,0 colClear@2,0 colClear@4,0")
                .fired(4);
        scene.start().swap(1, 0, 0, 0).shows("...o.X o2.o.2");
    }

    @Test
    void withAColourlessPartnerItConvertsTheCommonestColour() {
        still("C|1o2 ooo2o").color("1,0", -1).start().swap(0, 0, 1, 0).shows("..1.. ooo..");
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void twoSeekersLaunchThree(long seed) {
        Play play = still("KKoooo")
                .seed(seed)
                .start()
                .swap(0, 0, 1, 0)
                .detonates("combo@1,0 combo@1,0 combo@1,0")
                .fired(2)
                .draws(3);
        assertThat(play.result.totals().blocksCleared()).isEqualTo(5);
    }

    @Test
    void aSeekerCarriesTheOtherSpecialToItsTarget() {
        Scene scene = still("K-o ooo oXo");
        scene.start().swap(0, 0, 1, 0).shows("..o ooo ...").detonates("combo@1,2");
        scene.start().swap(1, 0, 0, 0).shows("..o ooo ...");
    }

    @Test
    void aSeekerComboWithNoTargetHitsOnlyItsOwnCells() {
        Play play = still("K-I").start().swap(0, 0, 1, 0).shows("..I").draws(0);
        assertThat(play.steps(Step.Detonate.class))
                .extracting(Step.Detonate::cells)
                .containsExactly(cells("0,0 1,0"));
    }

    @Test
    void inAnyOtherPairEachFiresWhereItNowLiesWithBFirst() {
        still("|*o ooo")
                .start()
                .swap(0, 0, 1, 0)
                .shows("..o o.o")
                .detonates("combo@1,0 combo@0,0")
                .fired(2);
        still("|*o ooo").start().swap(1, 0, 0, 0).shows("..o o.o").detonates("combo@0,0 combo@1,0");
    }

    @Test
    void theFirstFittingRowWins() {
        still("CK1X").color("1,0", 1).start().swap(0, 0, 1, 0).detonates("combo@1,0 seeker@2,0");
        still("K*oX").start().swap(0, 0, 1, 0).shows("..o.").detonates("combo@3,0");
    }

    @Test
    void bothSpecialsClearBeforeTheComboWhoseSourceIsTheOneAtB() {
        Play play = still("BBo").start().swap(0, 0, 1, 0).journal("swap cascadeStart clear detonate clear");
        assertThat(play.step(Step.Detonate.class).sourceId()).isEqualTo(1);
    }

    @Test
    void aComboMatrixFunctionGetsTheCentreAndBothColoursAndOutranksAStoredCombo() {
        List<Object> given = new ArrayList<>();
        Combo combo = (at, colorA, colorB) -> {
            given.addAll(List.of(at, colorA, colorB));
            return List.of(new Action.Hammer(at.plus(2, 0)));
        };
        still("-Boo")
                .color("0,0", 3)
                .color("1,0", 4)
                .with(c -> c.comboMatrix(Map.of("blast+rowClear", combo))
                        .combos(Map.of("blast+rowClear", List.of(new Action.ClearRow(null)))))
                .start()
                .swap(0, 0, 1, 0)
                .shows("..o.")
                .detonates("combo@3,0");
        assertThat(given).containsExactly(at(1, 0), 3, 4);
    }

    @ParameterizedTest
    @CsvSource({
        "-B, blast+rowClear, ...2",
        "B-, blast+rowClear, ...2",
        "C-, colorClear+rowClear, ..1.",
        "-C, colorClear+rowClear, ...2",
        "K-, rowClear+seeker, ..1.",
        "KC, colorClear+seeker, ...2"
    })
    void aStoredComboTakesTheDraggedSpecialsColourUnlessThatOnlyCarriesTheOther(String pair, String key, String after) {
        still(pair + "12")
                .color("0,0", 1)
                .color("1,0", 2)
                .with(c -> c.combos(Map.of(key, List.of(new Action.ClearColor(null)))))
                .start()
                .swap(0, 0, 1, 0)
                .shows(after);
    }

    @Test
    void aComboOfNoActionsHitsOnlyItsOwnCells() {
        still("BBo")
                .counting(BLAST)
                .with(c -> c.combos(Map.of("blast+blast", List.of())))
                .start()
                .swap(0, 0, 1, 0)
                .hits("110")
                .fired(2);
    }
}
