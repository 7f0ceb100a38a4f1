package dev.gemwright.engine.rules;

import static dev.gemwright.engine.model.HitType.BEAM;
import static dev.gemwright.engine.model.HitType.BLAST;
import static dev.gemwright.engine.model.HitType.MATCH;
import static dev.gemwright.engine.model.LossReason.OUT_OF_MOVES;
import static dev.gemwright.engine.model.Outcome.WON;
import static dev.gemwright.engine.rules.Notation.at;
import static dev.gemwright.engine.rules.Notation.piece;
import static dev.gemwright.engine.rules.Scene.JELLY;
import static dev.gemwright.engine.rules.Scene.MOSS;
import static dev.gemwright.engine.rules.Scene.VINE;
import static dev.gemwright.engine.rules.Scene.falling;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.FallMove;
import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Random levels replay their journals in the property tests; these pin the fields that make it possible. */
class JournalTest {

    @Test
    void stepsCarryTheIdsHpTiersAndFusesThatChanged() {
        Play play = still("000 Xo1")
                .hp("0,1", 3)
                .overlay("1,1", MOSS.withHp(2))
                .layers(0, 0, JELLY)
                .start()
                .resolve();
        assertThat(play.step(Step.OverlayDamage.class).hits()).containsExactly(new Step.CoverHit(at(1, 1), "moss", 1));
        assertThat(play.step(Step.CellLayerDamage.class).hits())
                .containsExactly(new Step.CoverHit(at(0, 0), "jelly", 0));
        assertThat(play.step(Step.BlockDamage.class).hits()).containsExactly(new Step.BlockHit(4, at(0, 1), 2));
        assertThat(play.step(Step.Clear.class).blocks())
                .hasSize(3)
                .startsWith(new Step.Cleared(1, at(0, 0), Block.of(1, piece('0')), MATCH));
        play = still("00")
                .collapse()
                .tier("0,0 1,0", 1)
                .with(c -> c.merge(MergeRules.of(5).withStyle(MergeStyle.LEVEL_ALL)))
                .start()
                .tap(0, 0);
        assertThat(play.step(Step.TierUp.class).hits())
                .containsExactly(new Step.TierHit(1, at(0, 0), 2), new Step.TierHit(2, at(1, 0), 2));
    }

    @Test
    void aMatchShowsItsBlocksAndCoversAsTheyWereBeforeItsHits() {
        MatchEvent match = still("444")
                .hp("0,0", 2)
                .overlay("1,0", MOSS)
                .layers(2, 0, JELLY.withHp(2))
                .start()
                .resolve()
                .matchEvents()
                .get(0);
        assertThat(match.color()).isEqualTo(4);
        assertThat(match.blocks()).extracting(Block::hp).containsExactly(2, 1, 1);
        assertThat(match.overlays()).containsExactly(new MatchEvent.Cover(at(1, 0), "moss", 1));
        assertThat(match.layers()).containsExactly(new MatchEvent.Cover(at(2, 0), "jelly", 2));
    }

    @Test
    void aClearThatNeedsNoHitHasTheCauseOfTheSpecialsOwnHit() {
        assertThat(still("-K").start().swap(0, 0, 1, 0).step(Step.Clear.class).blocks())
                .extracting(Step.Cleared::cause)
                .containsExactly(BLAST, BEAM);
    }

    @Test
    void aGrowthCarriesItsHp() {
        assertThat(still("oo")
                        .overlay("0,0", VINE.withHp(3))
                        .start()
                        .endTurn()
                        .step(Step.Spread.class)
                        .growth())
                .containsExactly(new Step.Growth("vine", at(1, 0), 3));
    }

    @Test
    void theInverseOfARefusedShiftCarriesItsMoves() {
        Step.Shift inverse =
                still("012").start().shiftRow(0, 1).steps(Step.Shift.class).get(1);
        assertThat(inverse.by()).isEqualTo(-1);
        assertThat(inverse.moves())
                .extracting(FallMove::blockId, FallMove::from, FallMove::to)
                .containsExactlyInAnyOrder(
                        tuple(1, at(1, 0), at(0, 0)), tuple(2, at(2, 0), at(1, 0)), tuple(3, at(0, 0), at(2, 0)));
    }

    @Test
    void everyChangedCellIsInTheRegion() {
        assertThat(falling("2...o 0010o Xoooo").start().swap(2, 1, 3, 1).result.region())
                .containsExactly(0, 5, 6, 7, 8, 10);
    }

    @Test
    void aSnapshotHoldsTheDamagedKindsTheOutcomeAndTheBoosters() {
        Play play = still("oooo")
                .overlay("0,0", VINE.withHp(2))
                .goals(GoalDef.score(10))
                .start();
        play.board.setBoosters(List.of(Booster.of(new Action.Hammer(null), 2)));
        Play other = still("1234").goals(GoalDef.score(10)).start();
        other.board.restore(play.hammer(0, 0).board.snapshot());
        assertThat(other.board.boosters()).extracting(Booster::count).containsExactly(1);
        other.stands(WON).endTurn().overlays("v...").endTurn().overlays("vv..");
    }

    @Test
    void aSnapshotKeepsALossThatLaterPlayWouldHide() {
        Scene scene = still("*1").goals(GoalDef.clearColor(1, 1)).with(c -> c.moveLimit(1));
        Play other = scene.start();
        other.board.restore(scene.start().tap(0, 0).hammer(1, 0).board.snapshot());
        other.lostBy(OUT_OF_MOVES);
    }

    @Test
    void aSnapshotSharesNothingMutableWithTheBoard() {
        Scene scene = still("0010")
                .layers(0, 0, JELLY.withHp(2))
                .overlay("1,0", MOSS.withHp(2))
                .goals(GoalDef.score(99));
        Play play = scene.start();
        BoardSnapshot snapshot = play.board.snapshot();
        play.swap(2, 0, 3, 0).board.restore(snapshot);
        play.swap(2, 0, 3, 0);
        assertThat(snapshot).isEqualTo(scene.start().board.snapshot());
        assertThatThrownBy(() -> snapshot.grid().set(0, null)).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void aSnapshotRestoresIntoABoardThatDiffersOnlyInSeedAndFunctions() {
        BoardConfig config = BoardConfig.builder(6, 6).build();
        Board board = Board.create(config);
        Board other = Board.create(config.toBuilder()
                .seed(99)
                .comboMatrix(Map.of("custom+custom", (at, a, b) -> List.of()))
                .build());
        other.restore(board.snapshot());
        assertThat(other.autoplay()).isNotEmpty().isEqualTo(board.autoplay());
        assertThatThrownBy(
                        () -> Board.create(config.toBuilder().squareMatch(true).build())
                                .restore(board.snapshot()))
                .isInstanceOf(BoardException.class);
    }
}
