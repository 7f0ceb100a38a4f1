package dev.gemwright.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import atlantafx.base.theme.PrimerDark;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Cells;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

class PlayViewTest extends ApplicationTest {
    private static final Level LONG_GAME = Levels.small(9, GoalDef.score(99_999));

    private final PlayModel model = new PlayModel(() -> 77);

    @Override
    public void start(Stage stage) {
        PlayView view = new PlayView(model, new Art());
        view.detailed.set(true);
        Scene scene = new Scene(view, 1000, 700);
        scene.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
        stage.setScene(scene);
        stage.show();
    }

    @Test
    void aDragSwapsAndUndoTakesItBack() throws TimeoutException {
        open(LONG_GAME);

        drag(cell(Levels.MATCH.a())).dropTo(cell(Levels.MATCH.b()));
        awaitText("#play-moves", "8");
        assertThat(played()).containsExactly(Levels.MATCH);

        clickOn("#play-undo");
        awaitText("#play-moves", "9");
        assertThat(text("#play-score")).isEqualTo("0");
    }

    @Test
    void twoClicksWinAndRetryStartsAgain() throws TimeoutException {
        open(Levels.small(9, GoalDef.clearColor(0, 3)));

        clickOn(cell(Levels.MATCH.a())).clickOn(cell(Levels.MATCH.b()));
        awaitText("#play-outcome-reason", "Every goal done in 1 move, with 8 to spare.");
        assertThat(text("#play-goal-0")).isEqualTo("Done");
        assertThat(lookup("#play-more-moves").query().isVisible()).isFalse();

        clickOn("#play-retry");
        awaitText("#play-goal-0", "3");
        assertThat(lookup("#play-outcome").query().isVisible()).isFalse();
    }

    @Test
    void aClickFiresASpecialAndALossCanBeUndone() throws TimeoutException {
        open(Levels.small(1, GoalDef.score(99_999)));

        clickOn(cell(Levels.SPECIAL));
        awaitText("#play-outcome-reason", "Out of moves.");
        assertThat(played()).containsExactly(new Move.Tap(Levels.SPECIAL));

        clickOn("#play-outcome-undo");
        awaitText("#play-moves", "1");
    }

    @Test
    void aNewSeedIsKeptByRestart() {
        open(LONG_GAME);

        clickOn("#play-new-seed").clickOn("#play-restart").clickOn("#play-hint");

        assertThat(lookup("#play-seed").queryTextInputControl().getText()).isEqualTo("77");
        assertThat(model.game().hint())
                .isNotNull()
                .isEqualTo(LONG_GAME.createBoard(77).hint().move());
    }

    @Test
    void aLevelThatCannotBeDealtSaysWhy() {
        open(Levels.plain(BoardConfig.builder(3, 3).layout(List.of(".#.", "###", ".#."))));

        assertThat(lookup("#play-refusal").query().isVisible()).isTrue();
        assertThat(text("#play-refusal-reason")).contains("move").doesNotContain("deal:");
        assertThat(lookup(".journal").query().isVisible()).isFalse();
    }

    private void open(Level level) {
        interact(() -> model.open(level));
        settleLayout();
    }

    private void settleLayout() {
        interact(() -> {
            PlayView view = lookup("#play").query();
            view.applyCss();
            view.layout();
        });
    }

    private Point2D cell(XY at) {
        return Cells.onScreen(lookup("#play-board").queryAs(BoardView.class), at);
    }

    private List<Move> played() {
        return model.game().session().moves().stream().toList();
    }

    private String text(String id) {
        return WaitForAsyncUtils.waitFor(
                WaitForAsyncUtils.asyncFx(() -> lookup(id).queryLabeled().getText()));
    }

    private void awaitText(String id, String expected) throws TimeoutException {
        WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> expected.equals(text(id)));
        settleLayout();
    }
}
