package dev.gemwright.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.Scoring;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SwapLockAndPointsTest {
    private static final OverlayEntry FROST = OverlayEntry.builder("frost")
            .locksSwap(true)
            .hitFilter(Set.of(HitType.MATCH))
            .build();

    @Test
    void aBlockUnderASwapLockCannotBeSwapped() {
        Scene scene = Scene.still("0010 2324 3242");
        assertThat(scene.start().board.findMoves()).isNotEmpty();
        Board board = scene.cell(2, 0, cell -> cell.overlay(FROST)).start().board;
        assertThat(board.play(new Move.Swap(new XY(2, 0), new XY(3, 0))).valid())
                .isFalse();
    }

    @Test
    void aBlockUnderASwapLockStillFalls() {
        Board board = Scene.falling("1oo 2oo 3oo")
                .cell(0, 0, cell -> cell.overlay(FROST))
                .start()
                .hammer(0, 2)
                .board;
        assertThat(board.block(0, 1).color()).isEqualTo(1);
        assertThat(board.overlay(0, 0)).isEqualTo(FROST);
    }

    @Test
    void eachHpOfALayerScores() {
        Scene.still("0010 2324 3242")
                .cell(0, 0, cell -> cell.layers(List.of(CellLayer.of("jelly", 2))))
                .cell(1, 0, cell -> cell.layers(List.of(Scene.JELLY)))
                .with(config -> config.scoring(Scoring.DEFAULT.withPerLayer(1000)))
                .start()
                .swap(2, 0, 3, 0)
                .scores(30 + 2 * 1000);
    }

    @Test
    void anIngredientScoresAsItLeaves() {
        Scene.falling("ooo Ioo 1oo")
                .cell(0, 2, cell -> cell.exit(true))
                .goals(GoalDef.score(5000))
                .with(config -> config.scoring(Scoring.DEFAULT.withPerIngredient(10_000)))
                .start()
                .hammer(0, 2)
                .scores(10 + 10_000)
                .stands(Outcome.WON);
    }
}
