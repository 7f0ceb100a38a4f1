package dev.gemwright.engine.rules;

import static dev.gemwright.engine.model.LossReason.BOMB;
import static dev.gemwright.engine.model.Outcome.PLAYING;
import static dev.gemwright.engine.model.Outcome.WON;
import static dev.gemwright.engine.rules.Notation.at;
import static dev.gemwright.engine.rules.Notation.piece;
import static dev.gemwright.engine.rules.Scene.CHAIN;
import static dev.gemwright.engine.rules.Scene.MOSS;
import static dev.gemwright.engine.rules.Scene.VINE;
import static dev.gemwright.engine.rules.Scene.dealt;
import static dev.gemwright.engine.rules.Scene.falling;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.SpawnEntry;
import org.junit.jupiter.api.Test;

class TurnTickTest {

    @Test
    void beltsThenSpreadingThenFusesFollowAValidMove() {
        still("0010 23oo")
                .ground(".... >>..")
                .overlay("3,1", VINE)
                .fuse("0,1", 5)
                .start()
                .swap(2, 0, 3, 0)
                .journal("swap cascadeStart match clear conveyor spread bombTick");
    }

    @Test
    void withoutAutoTickTheTickWaitsForEndTurn() {
        still("0010 23oo")
                .ground(".... >>..")
                .with(c -> c.autoTick(false))
                .start()
                .swap(2, 0, 3, 0)
                .shows("...1 23oo")
                .endTurn()
                .shows("...1 32oo")
                .journal("conveyor");
    }

    @Test
    void aClosedBeltRotates() {
        still("12 43").ground(">v ^<").start().endTurn().shows("41 32");
    }

    @Test
    void anOpenBeltCarriesItsLastBlockRoundToItsFirstCell() {
        still("1.34").ground(">>>.").start().endTurn().shows("31.4");
        still("12 43").ground("v< v.").start().endTurn().shows("24 13");
    }

    @Test
    void beltsCarryBlockersAndStaticBlocks() {
        still("XW1").ground("<<<").start().endTurn().shows("W1X");
    }

    @Test
    void aLockedBlockJamsItsOwnBeltOnly() {
        still("123 45.")
                .ground(">>> >>>")
                .overlay("1,0 2,1", CHAIN)
                .start()
                .endTurn()
                .shows("123 .45");
    }

    @Test
    void twoBeltsThatFeedOneBeltCellAreRefused() {
        assertThatThrownBy(still("123").ground(">^<")::start)
                .isInstanceOf(BoardException.class)
                .hasMessageContaining("1,0");
    }

    @Test
    void twoBeltsMayPointAtTheSameCellThatIsNoBelt() {
        still("12345").ground(">>.<<").start().endTurn().shows("21354");
    }

    @Test
    void afterABeltMovesTheBoardSettlesAndRoundsGoOnCountingUp() {
        Play play = still("0010 2232")
                .ground(".... ..>>")
                .start()
                .swap(2, 0, 3, 0)
                .shows("...1 ...3")
                .scores(30 + 60);
        assertThat(play.steps(Step.CascadeStart.class))
                .extracting(Step.CascadeStart::depth)
                .containsExactly(0, 1);
        falling("1. W.").ground(">> ..").start().endTurn().shows(".. W1").journal("conveyor fall");
    }

    @Test
    void theFirstRoundOfEndTurnHasDepthZero() {
        MatchEvent match = still("2232")
                .ground("..>>")
                .start()
                .endTurn()
                .scores(30)
                .matchEvents()
                .get(0);
        assertThat(match.cause()).isEqualTo(MatchEvent.Cause.CASCADE);
    }

    @Test
    void ifNoBeltMovesNothingSettlesOrMatches() {
        falling("000 ...").ground("... >>>").start().endTurn().journal("");
    }

    @Test
    void anOverlaySpreadsOnlyOntoAnOrthogonalNormalBlockWithNoOverlay() {
        still("oXo Bo. oIo").overlay("1,1", VINE).start().endTurn().journal("").draws(0);
        still("ooooo")
                .overlay("1,0", VINE)
                .overlay("0,0", MOSS)
                .start()
                .endTurn()
                .overlays("mvv..")
                .draws(1);
    }

    @Test
    void aKindDamagedSinceTheLastTickRestsForOneTick() {
        still("oooo")
                .overlay("0,0", VINE.withHp(2))
                .overlay("3,0", VINE.toBuilder().kind("fog").build())
                .start()
                .hammer(0, 0)
                .endTurn()
                .overlays("v.ff")
                .endTurn()
                .overlays("vvff");
    }

    @Test
    void aFuseCountsDownAndEndsTheGameAtZero() {
        Play play = still("1B").fuse("0,0", 2).start().endTurn().stands(PLAYING);
        assertThat(play.step(Step.BombTick.class).ticks()).containsExactly(new Step.FuseTick(1, at(0, 0), 1));
        assertThat(play.endTurn()
                        .journal("bombTick gameOver")
                        .lostBy(BOMB)
                        .result
                        .gameOver())
                .isEqualTo(BOMB);
    }

    @Test
    void aFuseClearedInTimeDoesNotBurn() {
        still("0010B").fuse("0,0", 1).start().swap(2, 0, 3, 0).stands(PLAYING);
    }

    @Test
    void aFuseSpawnedByThisMoveIsSpared() {
        Play play = bombDropper().start().tap(0, 0);
        assertThat(play.block(0, 0).bombTimer()).isEqualTo(5);
        assertThat(play.endTurn().block(0, 0).bombTimer()).isEqualTo(4);
    }

    @Test
    void endTurnIsAMoveOfItsOwnSoItSparesNoFuseOfTheMoveBefore() {
        assertThat(bombDropper()
                        .with(c -> c.autoTick(false))
                        .start()
                        .tap(0, 0)
                        .endTurn()
                        .block(0, 0)
                        .bombTimer())
                .isEqualTo(4);
    }

    @Test
    void aFuseAtZeroStaysAtZeroAndEndsTheGameAtEveryTick() {
        Play play = still("1B").fuse("0,0", 1).start().endTurn().endTurn().journal("gameOver");
        assertThat(play.block(0, 0).bombTimer()).isZero();
    }

    @Test
    void gameOverNeverFiresOnceAllGoalsAreDone() {
        dealt("0010")
                .with(c -> c.refill(Refill.NONE))
                .fuse("2,0", 1)
                .goals(GoalDef.clearColor(0, 3))
                .start()
                .swap(2, 0, 3, 0)
                .journal("swap cascadeStart match clear bombTick")
                .stands(WON);
    }

    private static Scene bombDropper() {
        return falling("B")
                .spawns(SpawnEntry.of(1, piece('1').toBuilder().bombTimer(5).build()));
    }

    @Test
    void endTurnSparesTheFusesThatItSpawnsItself() {
        Play play = falling("B. W.")
                .ground(">> ..")
                .spawns(SpawnEntry.of(1, piece('1').toBuilder().bombTimer(5).build()))
                .start()
                .endTurn()
                .shows("11 WB");
        assertThat(play.block(0, 0).bombTimer()).isEqualTo(5);
    }
}
