package dev.gemwright.engine.rules;

import static dev.gemwright.engine.model.HitType.BEAM;
import static dev.gemwright.engine.model.HitType.BLAST;
import static dev.gemwright.engine.model.HitType.TOOL;
import static dev.gemwright.engine.rules.Notation.at;
import static dev.gemwright.engine.rules.Notation.cells;
import static dev.gemwright.engine.rules.Scene.CHAIN;
import static dev.gemwright.engine.rules.Scene.VINE;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.junit.jupiter.api.Test;

class ActionsTest {
    private static final String NINE = "1o2 o1o 2o1";

    @Test
    void clearRowAndClearColumnBeamALine() {
        still(NINE)
                .counting(BEAM)
                .start()
                .act(new Action.ClearRow(0))
                .hits("111 000 000")
                .detonates("rowClear@1,0")
                .act(new Action.ClearColumn(2))
                .hits("001 001 001")
                .detonates("colClear@2,1");
    }

    @Test
    void blastClearColorAndCustomLandBlastHits() {
        still(NINE)
                .counting(BLAST)
                .start()
                .act(new Action.ClearColor(1))
                .hits("100 010 001")
                .detonates("colorClear@1,1")
                .act(new Action.Blast(at(0, 0), 1))
                .hits("110 110 000")
                .detonates("blast@0,0")
                .act(new Action.Custom(at(2, 0), cells("0,0 0,0 0,1 1,0")))
                .hits("001 001 000")
                .detonates("custom@2,0")
                .act(new Action.CustomCells((cols, rows) -> List.of(at(0, rows - 1), at(cols, 0))))
                .hits("000 000 100")
                .detonates("custom@1,1");
    }

    @Test
    void hammerSplatAndRandomClearLandToolHitsOnDistinctCells() {
        still(NINE)
                .counting(TOOL)
                .start()
                .hammer(0, 0)
                .hits("100 000 000")
                .detonates("custom@0,0")
                .act(new Action.Splat(at(0, 0), 1, 9))
                .hits("010 110 000")
                .detonates("custom@0,0")
                .act(new Action.RandomClear(9))
                .hits("001 001 111")
                .detonates("custom@1,1");
    }

    @Test
    void convertAndFireFiresEveryNormalBlockOfAColour() {
        Play play = still("1oo o2o oo1")
                .start()
                .act(new Action.ConvertAndFire(1, SpecialDef.of(SpecialKind.ROW_CLEAR)))
                .shows("... o2o ...")
                .detonates("colorClear@1,1 rowClear@0,0 rowClear@2,2")
                .fired(2);
        assertThat(play.result.totals().specialsMade()).isZero();
    }

    @Test
    void paintRecoloursABlockAndItsMatchResolves() {
        Play play = still("0102")
                .start()
                .act(new Action.Paint(at(1, 0), 0))
                .shows("...2")
                .journal("paint cascadeStart match clear");
        assertThat(play.step(Step.Paint.class)).isEqualTo(new Step.Paint(2, at(1, 0), 0));
        assertThat(play.matchEvents().get(0).cause()).isEqualTo(MatchEvent.Cause.ACTION);
    }

    @Test
    void paintNeedsABlockWithAColour() {
        still("X.o")
                .start()
                .act(new Action.Paint(at(0, 0), 0))
                .refused("")
                .act(new Action.Paint(at(1, 0), 0))
                .refused("")
                .act(new Action.Paint(at(2, 0), 0))
                .refused("");
    }

    @Test
    void aFreeSwapNeedsNoMatchAndMakesNoCombo() {
        still("-|o1C")
                .start()
                .act(new Action.FreeSwap(at(0, 0), at(1, 0)))
                .shows("|-o1C")
                .act(new Action.FreeSwap(at(3, 0), at(4, 0)))
                .shows("|-oC1")
                .fired(0);
    }

    @Test
    void aFreeSwapNeedsMovableAdjacentBlocksEvenWithSwapAnywhere() {
        Play play = still("X12 3.4")
                .overlay("2,0", CHAIN)
                .with(c -> c.swapAnywhere(true))
                .start();
        for (XY other : cells("0,0 2,0 1,1 0,1 1,0 1,-1")) {
            play.act(new Action.FreeSwap(at(1, 0), other)).refused("");
        }
    }

    @Test
    void anActionUsesNoMoveRunsNoTickAndHasNoSource() {
        Play play = still("12o")
                .ground(">>.")
                .fuse("0,0", 1)
                .overlay("1,0", VINE)
                .with(c -> c.moveLimit(3))
                .start()
                .hammer(2, 0)
                .journal("cascadeStart detonate clear")
                .fired(0);
        assertThat(play.step(Step.Detonate.class).sourceId()).isNull();
        assertThat(play.board.movesLeft()).isEqualTo(3);
        assertThat(play.board.moveCount()).isZero();
    }

    @Test
    void anActionAimedOffTheBoardOrAtAHoleIsInvalid() {
        Play play = still("o#o")
                .start()
                .act(new Action.ClearRow(3))
                .refused("")
                .act(new Action.ClearColumn(-1))
                .refused("");
        for (XY at : cells("1,0 3,0")) {
            play.hammer(at.x(), at.y())
                    .refused("")
                    .act(new Action.Blast(at, 1))
                    .refused("")
                    .act(new Action.Splat(at, 1, 1))
                    .refused("")
                    .act(new Action.Paint(at, 1))
                    .refused("")
                    .act(new Action.Custom(at, cells("-1,0")))
                    .refused("");
        }
    }

    @Test
    void anActionThatHitsNothingIsStillValid() {
        still("o~.")
                .start()
                .hammer(1, 0)
                .shows("o~.")
                .hammer(2, 0)
                .shows("o~.")
                .act(new Action.ClearColor(3))
                .shows("o~.")
                .act(new Action.ClearRow(2))
                .shows("o~.");
    }

    @Test
    void aValidActionUsesUpTheFirstBoosterThatCanBeAimedToGiveIt() {
        Play play = still("oo#oo").start();
        Action hammer = new Action.Hammer(null);
        play.board.setBoosters(List.of(
                Booster.of(new Action.Blast(null, 1), 1),
                Booster.of(hammer, 1),
                Booster.of(hammer, 2),
                Booster.of(new Action.FreeSwap(null, null), 1)));
        play.hammer(2, 0)
                .refused("")
                .act(new Action.Blast(at(0, 0), 0))
                .hammer(0, 0)
                .hammer(0, 0)
                .act(new Action.FreeSwap(at(3, 0), at(4, 0)));
        assertThat(play.board.boosters()).extracting(Booster::count).containsExactly(1, 0, 1, 0);
    }

    @Test
    void anActionNeedsNoBooster() {
        Play play = still("ooo").start();
        play.board.setBoosters(List.of(Booster.of(new Action.Hammer(null), 0)));
        assertThat(play.hammer(0, 0).shows(".oo").board.boosters())
                .extracting(Booster::count)
                .containsExactly(0);
    }

    @Test
    void aStoredActionThatCannotApplyDoesNothing() {
        still("*oo").fires("0,0", new Action.Hammer(at(9, 9))).start().tap(0, 0).shows(".oo");
        still("*oo")
                .fires("0,0", new Action.Paint(at(1, 0), 1))
                .start()
                .tap(0, 0)
                .shows(".oo");
    }
}
