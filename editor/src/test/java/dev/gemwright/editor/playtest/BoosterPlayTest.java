package dev.gemwright.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;

class BoosterPlayTest extends PlayRobot {
    private static final Level LONG_GAME = Levels.small(9, GoalDef.clearColor(0, 99));

    @Test
    void aBoosterIsPutDownAimedAndUsedUp() {
        open(LONG_GAME.toBuilder()
                .boosters(List.of(Booster.of(new Action.Hammer(null), 1)))
                .build());
        XY at = new XY(4, 0);

        type(KeyCode.DIGIT1);
        assertThat(ask(() -> gestures().booster())).isNotNull();
        type(KeyCode.ESCAPE);
        assertThat(ask(() -> gestures().booster())).isNull();

        click("#play-booster-0");
        clickOn(cell(at));
        assertThat(played()).containsExactly(new Move.Apply(new Action.Hammer(at)));
        assertThat(ask(() -> lookup("#play-booster-0").query().isDisabled())).isTrue();
        type(KeyCode.DIGIT1);
        assertThat(ask(() -> gestures().booster())).isNull();
    }

    @Test
    void paintTakesAColourAndWins() throws TimeoutException {
        open(Levels.small(9, GoalDef.clearColor(1, 3)).toBuilder()
                .boosters(List.of(Booster.of(new Action.Paint(null, null), 2)))
                .build());

        click("#play-booster-0");
        click("#play-paint-1");
        clickOn(cell(new XY(3, 0)));
        click("#play-booster-0");
        click("#play-paint-1");
        clickOn(cell(new XY(4, 0)));

        awaitEnding("Every goal done");
    }

    @Test
    void theSwitchOffersAFreeSwapOfTwoCellsAndAShuffleAtOnce() {
        open(LONG_GAME);
        click("#play-all-actions");

        click("#play-booster-6");
        clickOn(cell(new XY(3, 3))).clickOn(cell(new XY(4, 3)));
        click("#play-booster-7");

        assertThat(played())
                .containsExactly(
                        new Move.Apply(new Action.FreeSwap(new XY(3, 3), new XY(4, 3))),
                        new Move.Apply(new Action.Shuffle()));
    }

    @Test
    void endTurnIsOfferedOnlyWithoutAutoTick() {
        open(LONG_GAME);
        assertThat(lookup("#play-end-turn").query().isVisible()).isFalse();

        open(Levels.plain(BoardConfig.builder(6, 6).autoTick(false)));
        click("#play-end-turn");

        assertThat(played()).containsExactly(new Move.EndTurn());
    }

    @Test
    void aPreviewedSwapWaitsUntilItIsLetGo() {
        open(LONG_GAME);
        click("#play-preview");

        draw(List.of(Levels.MATCH.a(), Levels.MATCH.b()));
        assertThat(forecast()).containsExactly("Clears 3", "+3", "+30 points");
        assertThat(played()).isEmpty();

        release(MouseButton.PRIMARY);
        assertThat(played()).containsExactly(Levels.MATCH);
    }

    @Test
    void aPreviewedSwapThatMatchesNothingSaysSo() {
        open(LONG_GAME);
        click("#play-preview");

        draw(List.of(new XY(3, 3), new XY(4, 3)));
        assertThat(forecast()).containsExactly("Not a legal move");

        release(MouseButton.PRIMARY);
        assertThat(forecast()).isEmpty();
        assertThat(played()).isEmpty();
    }

    @Test
    void allMovesAreListedInRankAndAClickPlaysOne() {
        open(LONG_GAME);
        click("#play-all-moves");
        List<PredictedMove> ranked = LONG_GAME.createBoard(3).findMoves();
        ListView<PredictedMove> list = lookup("#play-move-list").query();
        assertThat(list.getItems()).isEqualTo(ranked);

        clickOn(list.localToScreen(40, 10));

        assertThat(played()).containsExactly(ranked.get(0).move());
    }

    private List<String> forecast() {
        return ask(() -> lookup("#play-forecast .totals").queryAs(Pane.class).getChildren().stream()
                .map(label -> ((Label) label).getText())
                .toList());
    }
}
