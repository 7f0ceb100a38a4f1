package dev.gemwright.engine.rules;

import static dev.gemwright.engine.model.LossReason.BOMB;
import static dev.gemwright.engine.model.LossReason.NO_MOVES;
import static dev.gemwright.engine.model.LossReason.OUT_OF_MOVES;
import static dev.gemwright.engine.model.Outcome.PLAYING;
import static dev.gemwright.engine.model.Outcome.WON;
import static dev.gemwright.engine.rules.Scene.JELLY;
import static dev.gemwright.engine.rules.Scene.MOSS;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.journal.GoalDelta;
import dev.gemwright.engine.journal.Totals;
import dev.gemwright.engine.model.GoalDef;
import java.util.List;
import org.junit.jupiter.api.Test;

class GoalsAndOutcomeTest {
    /** Each hammer special is a move that touches nothing else. */
    private static Scene threeMoves(int limit) {
        return still("*o*o*1").with(c -> c.moveLimit(limit));
    }

    @Test
    void layersOverlaysAndTaggedBlocksCountWhenRemovedNotWhenCracked() {
        Play play = still("X")
                .blocks("0,0", b -> b.hp(2).tags(List.of("crate")))
                .overlay("0,0", MOSS.withHp(2))
                .layers(0, 0, JELLY.withHp(2))
                .goals(
                        GoalDef.clearLayer("jelly", 1),
                        GoalDef.clearOverlay("moss", 2),
                        GoalDef.clearTagged("crate", 1),
                        GoalDef.clearLayer("moss", 1))
                .start();
        assertThat(play.hammer(0, 0).result.goalsDelta()).isEmpty();
        assertThat(play.hammer(0, 0).result.goalsDelta())
                .containsExactly(
                        new GoalDelta("clearLayer:jelly", 1, 0, true),
                        new GoalDelta("clearOverlay:moss", 1, 1, false),
                        new GoalDelta("clearTagged:crate", 1, 0, true));
    }

    @Test
    void anIngredientThatExitsCountsForIngredientsOnly() {
        Play play = still("I")
                .ground("E")
                .blocks("0,0", b -> b.color(0).tags(List.of("nut")))
                .goals(
                        GoalDef.ingredients(2),
                        GoalDef.clearColor(0, 1),
                        GoalDef.clearTagged("nut", 1),
                        GoalDef.score(1))
                .start()
                .resolve();
        assertThat(play.result.goalsDelta()).containsExactly(new GoalDelta("ingredients", 1, 1, false));
        assertThat(play.result.totals()).isEqualTo(Totals.builder().build());
    }

    @Test
    void aDeltaNeverExceedsWhatWasRemaining() {
        Play play = still("0-0-0 0oooo")
                .goals(GoalDef.clearColor(0, 2), GoalDef.score(15), GoalDef.fireSpecials(5))
                .start()
                .tap(1, 0);
        assertThat(play.result.goalsDelta())
                .containsExactly(
                        new GoalDelta("clearColor:0", 2, 0, true),
                        new GoalDelta("score", 15, 0, true),
                        new GoalDelta("fireSpecials", 2, 3, false));
        assertThat(play.hammer(0, 1).result.goalsDelta()).isEmpty();
    }

    @Test
    void movesLeftStopsAtZeroAndTheBoardGoesOnAcceptingMoves() {
        Board board =
                threeMoves(1).start().tap(0, 0).lostBy(OUT_OF_MOVES).tap(2, 0).shows(".o.o*1").board;
        assertThat(board.movesLeft()).isZero();
        assertThat(board.moveCount()).isEqualTo(2);
    }

    @Test
    void aLevelIsWonWhenAllItsGoalsAreDoneEvenOnTheLastMove() {
        threeMoves(2)
                .goals(GoalDef.fireSpecials(1), GoalDef.score(20))
                .start()
                .tap(0, 0)
                .stands(PLAYING)
                .tap(2, 0)
                .stands(WON);
    }

    @Test
    void aLevelWithNoGoalsIsNeverWonAndIsLostWithNoLegalMove() {
        threeMoves(9)
                .start()
                .tap(0, 0)
                .tap(2, 0)
                .stands(PLAYING)
                .tap(4, 0)
                .lostBy(NO_MOVES)
                .journal("tap cascadeStart clear detonate");
    }

    @Test
    void theFirstOutcomeStays() {
        threeMoves(1).goals(GoalDef.fireSpecials(2)).start().tap(0, 0).tap(2, 0).lostBy(OUT_OF_MOVES);
        threeMoves(2)
                .goals(GoalDef.fireSpecials(1))
                .start()
                .tap(0, 0)
                .tap(2, 0)
                .tap(4, 0)
                .stands(WON);
    }

    @Test
    void addMovesReopensAGameLostForWantOfMoves() {
        Play play = threeMoves(1)
                .goals(GoalDef.fireSpecials(2))
                .start()
                .tap(0, 0)
                .addMoves(0)
                .lostBy(OUT_OF_MOVES)
                .addMoves(2)
                .stands(PLAYING)
                .journal("");
        assertThat(play.board.movesLeft()).isEqualTo(2);
        play.tap(2, 0).stands(WON);
    }

    @Test
    void addMovesCannotUndoAFuseOrADeadlockEvenAfterTheLastMove() {
        threeMoves(1).fuse("5,0", 1).start().tap(0, 0).addMoves(5).lostBy(BOMB);
        threeMoves(1)
                .fuse("5,0", 2)
                .start()
                .tap(0, 0)
                .lostBy(OUT_OF_MOVES)
                .endTurn()
                .addMoves(5)
                .lostBy(BOMB);
        still("*12")
                .with(c -> c.moveLimit(1).autoShuffle(true))
                .start()
                .tap(0, 0)
                .addMoves(5)
                .lostBy(NO_MOVES);
        still("*12").with(c -> c.moveLimit(1)).start().tap(0, 0).addMoves(5).lostBy(NO_MOVES);
    }

    @Test
    void addMovesGivesNoLimitToALevelWithoutOne() {
        assertThat(still("*12").start().addMoves(5).board.movesLeft()).isNull();
    }

    @Test
    void onlyAMoveFixesTheOutcomeSoAStartWithNoLegalMoveCanStillBeWonByAnAction() {
        Scene scene = still("012").goals(GoalDef.clearColor(0, 1));
        scene.start().lostBy(NO_MOVES).hammer(0, 0).stands(WON);
        scene.start().hammer(1, 0).hammer(0, 0).lostBy(NO_MOVES);
    }
}
