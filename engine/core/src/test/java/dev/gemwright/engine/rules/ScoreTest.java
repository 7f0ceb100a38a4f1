package dev.gemwright.engine.rules;

import static dev.gemwright.engine.rules.Scene.JELLY;
import static dev.gemwright.engine.rules.Scene.MOSS;
import static dev.gemwright.engine.rules.Scene.falling;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.journal.Totals;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Scorer;
import dev.gemwright.engine.model.Scoring;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {

    @ParameterizedTest
    @CsvSource({
        "000, 3, 0",
        "0000, 4, 30",
        "00 00, 4, 40",
        "000 0oo 0oo, 5, 50",
        "000 o0o o0o, 5, 50",
        "o0o 000 o0o, 5, 60",
        "00000, 5, 100",
        "000000, 6, 150"
    })
    void eachBlockScoresTenAndEachShapeItsBonus(String picture, int blocks, int bonus) {
        still(picture).with(c -> c.squareMatch(true)).start().resolve().scores(10L * blocks + bonus);
    }

    @Test
    void blocksAndBonusesAreMultipliedByDepthPlusOne() {
        Play play = still("0000").hp("0,0 1,0 2,0 3,0", 3).start().resolve().scores(30 + 30 * 2 + (30 + 40) * 3);
        assertThat(play.board.score()).isEqualTo(300);
    }

    @Test
    void everyClearedBlockScoresButNoCrackCoverOrExit() {
        still("-Xo1I")
                .ground("....E")
                .hp("3,0", 2)
                .overlay("2,0", MOSS)
                .layers(2, 0, JELLY)
                .start()
                .tap(0, 0)
                .scores(30);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 0", "3, 5", "4, 20", "7, 125"})
    void aGroupHasTheBonusFiveTimesTheSquareOfItsSizeLessTwo(int size, int bonus) {
        still("0".repeat(size))
                .collapse()
                .with(c -> c.minGroup(1))
                .start()
                .tap(0, 0)
                .scores(10L * size + bonus);
    }

    @Test
    void aLevelCanSetItsOwnPoints() {
        Scoring scoring =
                Scoring.DEFAULT.withPerBlock(1).withShape(MatchShape.FOUR, 100).withGroupFactor(1000);
        still("0000").with(c -> c.scoring(scoring)).start().resolve().scores(104);
        still("0000").collapse().with(c -> c.scoring(scoring)).start().tap(0, 0).scores(4004);
    }

    @Test
    void aScorerHearsEachMatchAndClearAndItsPointsAreNotMultiplied() {
        List<Scorer.Event> heard = new ArrayList<>();
        still("0000")
                .hp("0,0 1,0 2,0", 2)
                .with(c -> c.specialSpawns(Map.of(MatchShape.FOUR, Optional.empty()))
                        .scorer(event -> {
                            heard.add(event);
                            return 7;
                        }))
                .start()
                .resolve()
                .scores(28);
        assertThat(heard)
                .containsExactly(
                        Scorer.Event.of(Scorer.Kind.MATCH, 4, MatchShape.FOUR, 0),
                        Scorer.Event.of(Scorer.Kind.CLEAR, 1, null, 0),
                        Scorer.Event.of(Scorer.Kind.MATCH, 3, MatchShape.THREE, 1),
                        Scorer.Event.of(Scorer.Kind.CLEAR, 3, null, 1));
    }

    @Test
    void aScoreGoalNeverMovesBack() {
        Play play = still("ooo")
                .goals(GoalDef.score(100))
                .with(c -> c.scorer(event -> event.blocks() == 1 ? 40 : -30))
                .start()
                .hammer(0, 0)
                .act(new Action.ClearRow(0));
        assertThat(play.board.score()).isEqualTo(10);
        assertThat(play.board.goals().get(0).remaining()).isEqualTo(60);
    }

    @Test
    void theTotalsCountTheWholeMove() {
        Totals totals = falling("1... 1... 0020 1ooo 1ooo")
                .blocks("0,0 0,2", b -> b.tags(List.of("gem")))
                .start()
                .swap(3, 2, 2, 2)
                .result
                .totals();
        assertThat(totals)
                .isEqualTo(Totals.builder()
                        .matches(2)
                        .blocksCleared(7)
                        .chainDepth(1)
                        .specialsMade(1)
                        .score(30 + (40 + 30) * 2)
                        .clearedByColor(Map.of(0, 3, 1, 4))
                        .clearedByTag(Map.of("gem", 2))
                        .build());
    }
}
