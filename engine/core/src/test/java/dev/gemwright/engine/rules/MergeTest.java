package dev.gemwright.engine.rules;

import static dev.gemwright.engine.model.HitType.BLAST;
import static dev.gemwright.engine.rules.Notation.at;
import static dev.gemwright.engine.rules.Notation.cells;
import static dev.gemwright.engine.rules.Notation.piece;
import static dev.gemwright.engine.rules.Scene.ICE;
import static dev.gemwright.engine.rules.Scene.JELLY;
import static dev.gemwright.engine.rules.Scene.MOSS;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MergeTest {
    private static final MergeRules FUSE = MergeRules.of(3);
    private static final MergeRules LEVEL_ALL = FUSE.withStyle(MergeStyle.LEVEL_ALL);

    private static Scene merging(MergeRules rules, String picture) {
        return still(picture).with(c -> c.merge(rules));
    }

    @Test
    void fuseClearsTheGroupAndMakesOneBlockATierHigherOnThePivot() {
        Play play = merging(FUSE, "4414")
                .start()
                .swap(3, 0, 2, 0)
                .shows("..41")
                .tiers("..10")
                .journal("swap cascadeStart match clear merge");
        assertThat(play.step(Step.Merge.class).from())
                .containsExactly(
                        new Step.Source(1, at(0, 0)), new Step.Source(2, at(1, 0)), new Step.Source(4, at(2, 0)));
    }

    @Test
    void noShapeMakesASpecial() {
        merging(FUSE, "00000").start().resolve().shows("..0..");
        merging(FUSE, "00000").collapse().start().tap(0, 0).shows("0....");
        merging(LEVEL_ALL, "00100 oo0oo").start().swap(2, 1, 2, 0).shows("00000 oo1oo");
    }

    @Test
    void aFusedBlockIsPlainAndUntagged() {
        Play play = merging(FUSE, "444")
                .blocks("0,0 1,0 2,0", b -> b.tags(List.of("gem")).bombTimer(9).isStatic(true))
                .start()
                .resolve();
        assertThat(play.block(1, 0))
                .isEqualTo(Block.of(4, piece('4').toBuilder().tier(1).build()));
    }

    @Test
    void aFusedBlockTakesTheFirstEmptiedCellIfThePivotSurvivesAndIsNotMadeWithNone() {
        merging(FUSE, "000").hp("1,0", 2).start().resolve().tiers("10.");
        merging(FUSE, "000").collapse().hp("0,0 1,0 2,0", 2).start().tap(0, 0).tiers("000");
    }

    @Test
    void fusedBlocksMatchAgain() {
        merging(FUSE, "000 o0o o0o").tier("1,1 1,2", 1).start().resolve().tiers("... 020 0.0");
    }

    @Test
    void levelAllRaisesOnlyTheGroupsThatHoldAMovedCell() {
        merging(LEVEL_ALL, "0010 222o")
                .tier("0,0", 1)
                .start()
                .swap(3, 0, 2, 0)
                .shows("0001 222o")
                .tiers("2110 0000");
        merging(LEVEL_ALL, "0010 222o").start().shiftRow(0, 1).tiers("1110 0000");
    }

    @Test
    void aFreeSwapMovesCellsButAPaintDoesNot() {
        merging(LEVEL_ALL, "0010")
                .start()
                .act(new Action.FreeSwap(at(3, 0), at(2, 0)))
                .tiers("1110");
        merging(LEVEL_ALL, "001")
                .start()
                .act(new Action.Paint(at(2, 0), 0))
                .shows("000")
                .tiers("000");
    }

    @Test
    void aBeltMakesNoMatchInLevelAll() {
        merging(LEVEL_ALL, "0010")
                .ground("..>>")
                .start()
                .endTurn()
                .shows("0001")
                .journal("conveyor");
    }

    @Test
    void levelAllHitsReachOverlaysLayersAndNeighboursButNotTheBlocks() {
        Play play = merging(LEVEL_ALL, "0010 Xooo")
                .hp("0,0", 2)
                .overlay("0,0", MOSS)
                .layers(1, 0, JELLY)
                .start()
                .swap(3, 0, 2, 0)
                .shows("0001 .ooo")
                .overlays(".... ....")
                .hits("0100 0000");
        assertThat(play.block(0, 0).hp()).isEqualTo(2);
    }

    @Test
    void aBlockThatReachesMaxTierExplodesAndRaisesTheNormalBlocksAroundIt() {
        merging(FUSE, "1XBo 000o Io2o")
                .tier("0,1 1,1 2,1", 2)
                .hp("1,0", 9)
                .start()
                .resolve()
                .shows("1XBo ...o Io2o")
                .tiers("1000 ...0 0110")
                .journal("cascadeStart match blockDamage clear merge explode clear tierUp");
    }

    @Test
    void withoutExplodeABlockAtMaxTierStaysAndNoLongerMatches() {
        merging(FUSE.withExplode(false), "000 o0o o0o")
                .tier("0,0 1,0 2,0", 2)
                .tier("1,1 1,2", 3)
                .start()
                .resolve()
                .tiers(".3. 030 030");
        merging(LEVEL_ALL.withExplode(false), "0010")
                .tier("0,0", 3)
                .start()
                .swap(3, 0, 2, 0)
                .refused("swap swapBack");
    }

    @Test
    void explosionsGoFirstQueuedFirstInTheRoundThatRaisedThem() {
        Play play =
                merging(LEVEL_ALL, "0010 2ooo").tier("0,0 3,0 0,1", 2).start().swap(3, 0, 2, 0);
        assertThat(play.steps(Step.Explode.class))
                .extracting(Step.Explode::at)
                .isEqualTo(cells("0,0 2,0 0,1 1,0 1,1 2,1"));
        assertThat(play.steps(Step.CascadeStart.class)).hasSize(1);
    }

    @Test
    void explosionsLandNoHitAndIgnoreHpAndOverlays() {
        merging(FUSE, "000 ooo o1o")
                .tier("0,0 1,0 2,0 1,1", 2)
                .hp("1,1", 9)
                .overlay("1,1 1,2", ICE.toBuilder().hitFilter(Set.of(BLAST)).build())
                .counting(BLAST)
                .start()
                .resolve()
                .shows("... o.o o1o")
                .tiers("... 2.2 111")
                .overlays("... .i. .i.")
                .hits("000 000 000");
    }

    @Test
    void inLevelAllExplosionsComeBeforeSpecialsFireAndAnExplodedSpecialFires() {
        merging(LEVEL_ALL, "|010 oooo")
                .color("0,0", 0)
                .tier("0,0", 2)
                .start()
                .swap(3, 0, 2, 0)
                .shows(".001 .ooo")
                .journal("swap cascadeStart match tierUp explode clear tierUp detonate clear");
    }

    @Test
    void aSpecialThatIsOnlyRaisedDoesNotFire() {
        merging(LEVEL_ALL, "|010")
                .color("0,0", 0)
                .start()
                .swap(3, 0, 2, 0)
                .shows("|001")
                .fired(0);
    }
}
