package dev.gemwright.engine.rules;

import static dev.gemwright.engine.model.HitType.BEAM;
import static dev.gemwright.engine.model.HitType.BLAST;
import static dev.gemwright.engine.model.HitType.MATCH;
import static dev.gemwright.engine.model.HitType.TOOL;
import static dev.gemwright.engine.rules.Notation.at;
import static dev.gemwright.engine.rules.Scene.CHAIN;
import static dev.gemwright.engine.rules.Scene.ICE;
import static dev.gemwright.engine.rules.Scene.JELLY;
import static dev.gemwright.engine.rules.Scene.MOSS;
import static dev.gemwright.engine.rules.Scene.falling;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HitsTest {

    @Test
    void oneHitCostsTheOverlayTheTopLayerAndTheBlockOneHpEach() {
        Play play = still("0oo")
                .hp("0,0", 3)
                .overlay("0,0", MOSS.withHp(3))
                .layers(0, 0, CellLayer.of("sand", 1), JELLY.withHp(3))
                .start()
                .hammer(0, 0);
        assertThat(play.block(0, 0).hp()).isEqualTo(2);
        assertThat(play.board.overlay(0, 0)).isEqualTo(MOSS.withHp(2));
        assertThat(play.board.cell(0, 0).layers()).containsExactly(CellLayer.of("sand", 1), JELLY.withHp(2));
    }

    @Test
    void aHitIsJournalledAsOverlaysLayersCracksAndThenClears() {
        still("oooo")
                .hp("1,0", 2)
                .layers(2, 0, JELLY)
                .overlay("3,0", MOSS)
                .start()
                .act(new Action.ClearRow(0))
                .journal("cascadeStart detonate overlayDamage cellLayerDamage blockDamage clear");
    }

    @Test
    void eachGoesByItsOwnFilter() {
        still("Xoo")
                .blocks("0,0", b -> b.hitFilter(Set.of(BEAM)))
                .overlay("0,0", MOSS.toBuilder().hitFilter(Set.of(TOOL)).build())
                .layers(0, 0, JELLY.withHitFilter(Set.of(BLAST)))
                .start()
                .hammer(0, 0)
                .journal("cascadeStart detonate overlayDamage")
                .act(new Action.Blast(at(0, 0), 0))
                .journal("cascadeStart detonate cellLayerDamage")
                .act(new Action.ClearColumn(0))
                .journal("cascadeStart detonate clear");
    }

    @Test
    void byDefaultASplashDamagesOverlaysAndBlockersButNotLayersOrOtherBlocks() {
        still("000 X1B")
                .overlay("1,1", MOSS)
                .layers(2, 1, JELLY)
                .start()
                .resolve()
                .shows("... .1B")
                .overlays("... ...")
                .hits("000 000");
    }

    @Test
    void onlyTheTopLayerIsReachedEvenIfItIgnoresTheHit() {
        still("ooo")
                .layers(0, 0, JELLY, CellLayer.of("rock", 1).withHitFilter(Set.of(BEAM)))
                .start()
                .hammer(0, 0)
                .hits("000")
                .act(new Action.ClearRow(0))
                .hits("100")
                .hammer(0, 0)
                .hits("100")
                .hammer(0, 0)
                .hits("000");
    }

    @Test
    void overlaysNeverTravelWithABlock() {
        falling("1oo .oo")
                .overlay("0,0", MOSS)
                .start()
                .resolve()
                .shows(".oo 1oo")
                .overlays("m.. ...");
        still("12o")
                .overlay("0,0", ICE)
                .start()
                .act(new Action.FreeSwap(at(0, 0), at(1, 0)))
                .shows("21o")
                .overlays("i..");
        still("12o")
                .ground(">>>")
                .overlay("0,0", ICE)
                .start()
                .endTurn()
                .shows("o12")
                .overlays("i..");
    }

    @Test
    void aShieldStopsEveryHitIncludingTheOneThatBreaksIt() {
        still("0oo")
                .overlay("0,0", ICE.withHp(2))
                .layers(0, 0, JELLY)
                .start()
                .hammer(0, 0)
                .hits("100")
                .hammer(0, 0)
                .shows("0oo")
                .overlays("...")
                .hammer(0, 0)
                .shows(".oo");
    }

    @Test
    void aShieldAlsoStopsHitsThatCannotDamageIt() {
        still("0oo")
                .overlay("0,0", ICE.toBuilder().hitFilter(Set.of(MATCH)).build())
                .start()
                .hammer(0, 0)
                .shows("0oo")
                .overlays("i..");
    }

    @Test
    void anOverlayThatIsNoShieldGoesTogetherWithItsBlock() {
        still("000").overlay("1,0", CHAIN).start().resolve().shows("...").overlays("...");
    }

    @Test
    void anIngredientIgnoresEveryHit() {
        still("000 Ioo")
                .start()
                .resolve()
                .hammer(0, 1)
                .act(new Action.ClearRow(1))
                .act(new Action.Blast(at(0, 1), 1))
                .shows("... I..");
    }

    @Test
    void aSpecialFiresOnceWhenItsLastHpGoes() {
        still("-oo")
                .hp("0,0", 2)
                .start()
                .hammer(0, 0)
                .fired(0)
                .hammer(0, 0)
                .fired(1)
                .shows("...");
        still("-o-").start().hammer(0, 0).fired(2).detonates("custom@0,0 rowClear@0,0 rowClear@2,0");
    }

    @Test
    void aBlockerWithASpecialFiresItWhenItBreaksButCannotBeTapped() {
        still("000 Xoo")
                .blocks("0,1", b -> b.special(SpecialDef.of(SpecialKind.ROW_CLEAR)))
                .start()
                .tap(0, 1)
                .refused("")
                .resolve()
                .shows("... ...")
                .fired(1);
    }

    @Test
    void aSpecialThatThePlayerFiresIgnoresItsHpAndOverlay() {
        still("-oo")
                .hp("0,0", 5)
                .overlay("0,0", ICE.withHp(5))
                .start()
                .tap(0, 0)
                .shows("...")
                .overlays("i..");
        still("-|o")
                .hp("0,0 1,0", 5)
                .overlay("0,0 1,0", ICE.withHp(5))
                .start()
                .swap(0, 0, 1, 0)
                .shows("...");
        still("C1o")
                .hp("0,0", 5)
                .overlay("1,0", ICE.withHp(5))
                .start()
                .swap(0, 0, 1, 0)
                .shows("..o");
    }

    @Test
    void aPlayerFiredSpecialClearsAfterTheMatchesAndFiresAheadOfAnyOther() {
        still("0-0 C1o")
                .color("1,0", 0)
                .start()
                .swap(0, 1, 1, 1)
                .detonates("colorClear@1,1 rowClear@1,0")
                .journal("swap cascadeStart match clear clear detonate clear detonate");
    }

    @Test
    void aPlayerFiredSpecialThatIsAlsoMatchedFiresOnce() {
        still("Coo 100").color("0,0", 0).start().swap(0, 0, 0, 1).fired(1).shows(".oo ...");
    }

    @Test
    void aConvertedBlockKeepsItsIdAndIgnoresItsHpAndOverlay() {
        Play play = still("o1o ooo")
                .hp("1,0", 5)
                .overlay("1,0", ICE.withHp(5))
                .start()
                .act(new Action.ConvertAndFire(1, SpecialDef.of(SpecialKind.COL_CLEAR)))
                .shows("o.o o.o");
        assertThat(play.step(Step.SpecialSpawn.class).block().id()).isEqualTo(2);
        assertThat(play.step(Step.SpecialSpawn.class).fromShape()).isNull();
        assertThat(play.steps(Step.Detonate.class))
                .extracting(Step.Detonate::sourceId)
                .containsExactly(null, 2);
    }

    @Test
    void aPlayerFiredOrConvertedSpecialHitsItsOwnCellOnce() {
        still("Co1").counting(BLAST).start().tap(0, 0).hits("101");
        still("Boo").counting(BLAST).start().tap(0, 0).hits("110");
        still("1oo")
                .counting(TOOL)
                .start()
                .act(new Action.ConvertAndFire(1, SpecialDef.custom(new Action.Hammer(at(2, 0)))))
                .hits("101");
    }

    @Test
    void aSpecialThatAHitSetsOffAddsNoHitToItsOwnCell() {
        still("Co1").counting(BLAST).start().hammer(0, 0).hits("001");
    }
}
