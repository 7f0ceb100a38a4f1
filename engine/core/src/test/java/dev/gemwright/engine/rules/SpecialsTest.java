package dev.gemwright.engine.rules;

import static dev.gemwright.engine.model.HitType.BEAM;
import static dev.gemwright.engine.model.HitType.BLAST;
import static dev.gemwright.engine.model.HitType.MATCH;
import static dev.gemwright.engine.rules.Notation.at;
import static dev.gemwright.engine.rules.Notation.cells;
import static dev.gemwright.engine.rules.Scene.CAGE;
import static dev.gemwright.engine.rules.Scene.ICE;
import static dev.gemwright.engine.rules.Scene.JELLY;
import static dev.gemwright.engine.rules.Scene.MOSS;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SpecialsTest {
    private static final SpecialDef SEEKER = SpecialDef.of(SpecialKind.SEEKER);

    @Test
    void aLineSpecialBeamsItsWholeLineAcrossHoles() {
        still("o#-~o ooooo")
                .counting(BEAM)
                .start()
                .tap(2, 0)
                .hits("10101 00000")
                .detonates("rowClear@2,0");
        still("oo #o |o oo").counting(BEAM).start().tap(0, 2).hits("10 00 10 10");
    }

    @Test
    void aBlastHitsTheSquareOfItsRadius() {
        Scene scene = still("ooooo oBooo ooooo ooooo ooooo").counting(BLAST);
        scene.start().tap(1, 1).hits("11100 11100 11100 00000 00000");
        scene.blocks("1,1", b -> b.special(SpecialDef.blast(2)))
                .start()
                .tap(1, 1)
                .hits("11110 11110 11110 11110 00000");
    }

    @Test
    void aSwappedColourClearBlastsEveryMatchableBlockOfItsPartnersColour() {
        still("C1o1 2o1o 2o21")
                .blocks("3,2", b -> b.matchable(false))
                .tier("3,0", 2)
                .overlay("2,1", CAGE)
                .counting(BLAST)
                .start()
                .swap(0, 0, 1, 0)
                .hits("1101 0010 0000")
                .shows("..o. 2o.o 2o21");
    }

    @Test
    void anyOtherColourClearTakesTheCommonestMatchableColourAndTheLowestOnATie() {
        still("C12o2").start().tap(0, 0).shows(".1.o.");
        still("C212o1").start().tap(0, 0).shows(".2.2o.");
        still("C12o2")
                .blocks("2,0 4,0", b -> b.matchable(false))
                .start()
                .hammer(0, 0)
                .shows("..2o2");
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void aSeekerFirstBlastsACellWhereItDamagesWhatAnOpenGoalCounts(long seed) {
        Play play = still("K1Xooo X2oo-o")
                .hp("1,0", 2)
                .blocks("2,0", b -> b.tags(List.of("crate")))
                .layers(3, 0, JELLY.withHp(2))
                .overlay("4,0", MOSS)
                .seed(seed)
                .goals(
                        GoalDef.clearColor(1, 9),
                        GoalDef.clearTagged("crate", 9),
                        GoalDef.clearLayer("jelly", 9),
                        GoalDef.clearOverlay("moss", 9),
                        GoalDef.fireSpecials(9))
                .start()
                .tap(0, 0)
                .draws(1);
        assertThat(play.step(Step.Detonate.class).cells())
                .containsExactly(at(0, 0), new Dice(seed).among("1,0 2,0 3,0 4,0 4,1"));
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void aSeekerIgnoresScoreGoalsDoneGoalsAndGoalsThatItCannotReach(long seed) {
        Play play = still("K12X3")
                .seed(seed)
                .overlay("2,0", ICE.toBuilder().hitFilter(Set.of(MATCH)).build())
                .goals(GoalDef.score(999), GoalDef.clearColor(1, 0), GoalDef.clearColor(2, 9))
                .start();
        play.tap(0, 0).shows(".12.3");
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void aSeekerNextTakesABlockerOverlayOrLayerThatItCanDamage(long seed) {
        Play play = still("K1XWo.o")
                .seed(seed)
                .overlay("4,0", MOSS)
                .layers(5, 0, JELLY)
                .layers(6, 0, JELLY.withHitFilter(Set.of(MATCH)))
                .start()
                .tap(0, 0);
        assertThat(play.step(Step.Detonate.class).cells())
                .containsExactly(at(0, 0), new Dice(seed).among("2,0 4,0 5,0"));
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void aSeekerLastTakesAnyBlockThatItCanDamage(long seed) {
        Play play = still("K1IW2.o").seed(seed).start().tap(0, 0);
        assertThat(play.step(Step.Detonate.class).cells())
                .containsExactly(at(0, 0), new Dice(seed).among("1,0 4,0 6,0"));
    }

    @Test
    void aSeekerLandsABlastHit() {
        still("Ko").counting(BLAST).layers(0, 0).start().tap(0, 0).hits("01");
    }

    @Test
    void aCustomSpecialFiresItsActionFromItsOwnCellAndColour() {
        still("o*o ooo")
                .fires("1,0", new Action.Custom(null, cells("-1,1 1,1 0,-1")))
                .start()
                .tap(1, 0)
                .shows("o.o .o.")
                .detonates("custom@1,0");
        still("1*1 2o2")
                .fires("1,0", new Action.ClearColor(null))
                .color("1,0", 2)
                .start()
                .tap(1, 0)
                .shows("1.1 .o.");
        still("1*1 2o2")
                .fires("1,0", new Action.ClearColor(null))
                .color("1,0", -1)
                .start()
                .tap(1, 0)
                .shows("... 2o2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        000;         ...
        0000;        ..|.
        0 0 0 0;     . . - .
        00000;       ..C..
        000000;      ...C..
        000 0oo 0oo; B.. .oo .oo
        000 o0o o0o; .B. o.o o.o
        o0o 000 o0o; o.o .B. o.o
        00 00;       K. ..
        """)
    void eachShapeMakesItsDefaultSpecial(String before, String after) {
        still(before).with(c -> c.squareMatch(true)).start().resolve().shows(after);
    }

    @Test
    void specialSpawnsReplacesOrDisablesSingleShapes() {
        still("000oo 1111o 22222")
                .with(c -> c.specialSpawns(
                        Map.of(MatchShape.THREE, Optional.of(SEEKER), MatchShape.FOUR, Optional.empty())))
                .start()
                .resolve()
                .shows(".K.oo ....o ..C..");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        0000;        ....
        00000;       -....
        000 0oo 0oo; -.. .oo .oo
        00 00 00;    |. .. ..
        0000 000o;   B... ...o
        0000 0000;   B... ....
        000 000 000; C.. ... ...
        """)
    void aCollapseGroupMakesALineAtFiveABlastAtSevenAndAColourClearAtNine(String before, String after) {
        still(before).collapse().start().tap(0, 0).shows(after);
    }

    @Test
    void collapseSpecialsTakesTheHighestThresholdReachedAndEmptyDisables() {
        Scene scene = still("00ooo 111oo 22222").collapse();
        scene.with(c -> c.collapseSpecials(Map.of(3, SEEKER, 4, SpecialDef.blast(1))))
                .start()
                .tap(0, 0)
                .tap(0, 1)
                .tap(0, 2)
                .shows("..ooo K..oo B....");
        scene.with(c -> c.collapseSpecials(Map.of())).start().tap(0, 2).shows("00ooo 111oo .....");
    }

    @Test
    void aChainMakesNoSpecialsUnlessCollapseSpecialsIsGiven() {
        Scene scene = still("00000").chain();
        scene.start().path("0,0 1,0 2,0 3,0 4,0").shows(".....");
        scene.with(c -> c.collapseSpecials(Map.of(5, SEEKER)))
                .start()
                .path("0,0 1,0 2,0 3,0 4,0")
                .shows("....K");
    }
}
