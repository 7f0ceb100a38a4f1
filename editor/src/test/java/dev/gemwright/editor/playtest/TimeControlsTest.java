package dev.gemwright.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import atlantafx.base.theme.PrimerDark;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Cells;
import dev.gemwright.editor.playtest.journal.JournalEntry;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.animation.Speed;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.Scene;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

class TimeControlsTest extends ApplicationTest {
    private static final GoalDef FAR = GoalDef.score(99_999);
    private static final Level ENDLESS = Levels.plain(BoardConfig.builder(7, 7).colors(5));

    private final PlayModel model = new PlayModel(() -> 77);
    private PlayView view;

    @Override
    public void start(Stage stage) {
        view = new PlayView(model, new Art());
        view.detailed.set(true);
        Menu menu = new Menu("Play");
        view.commands().stream().map(Command::menuItem).forEach(menu.getItems()::add);
        Scene scene = new Scene(new BorderPane(view, new MenuBar(menu), null, null, null), 1090, 620);
        scene.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
        stage.setScene(scene);
        stage.show();
    }

    @Test
    void theTimelineIsScrubbedByItsThumbAndByKeys() {
        open(ENDLESS, 4);

        drag("#play-timeline .thumb").dropTo("#play-undo");
        assertThat(text("#play-position")).isEqualTo("0 / 4");
        type(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.LEFT);
        assertThat(text("#play-position")).isEqualTo("1 / 4");
        type(KeyCode.END);
        assertThat(text("#play-position")).isEqualTo("4 / 4");
        type(KeyCode.HOME);
        assertThat(text("#play-position")).isEqualTo("0 / 4");
    }

    @Test
    void theJournalHighlightsAndStepsUntilTheBoardIsTouched() {
        open(Levels.small(9, FAR), 0);
        change(() -> model.update(game -> game.play(Levels.MATCH)));
        ListView<JournalEntry> steps = lookup("#journal-steps").query();
        JournalPanel journal = lookup(".journal").query();
        assertThat(steps.getItems())
                .extracting(JournalEntry::text)
                .startsWith(
                        "Swap 2,1 with 2,0",
                        "First round",
                        "Match 3 red in a line",
                        "Clear 3 red blocks",
                        "3 new ones enter");

        moveTo("#journal-step-2");
        assertThat(journal.highlighted()).containsExactly(new XY(0, 0), new XY(1, 0), new XY(2, 0));
        clickOn("#journal-step-2").type(KeyCode.PERIOD, KeyCode.PERIOD, KeyCode.COMMA);
        assertThat(text("#journal-summary")).startsWith("Showing step 4 of");

        touchBoard();
        assertThat(model.game().step()).isEqualTo(PlayedGame.NO_STEP);
        assertThat(journal.highlighted()).isEmpty();
    }

    @Test
    void aBadSeedIsRefusedAndItsLettersAreNoShortcuts() {
        open(ENDLESS, 1);

        for (String bad : List.of("rn", "-1", "4294967296")) {
            typeSeed(bad);
            assertThat(lookup("#play-seed-problem").query().isVisible()).isTrue();
        }
        type(KeyCode.R, KeyCode.N, KeyCode.SPACE, KeyCode.HOME);
        assertThat(text("#play-position")).isEqualTo("1 / 1");

        typeSeed("4294967295");
        assertThat(lookup("#play-seed-problem").query().isVisible()).isFalse();
        assertThat(model.game().session().state())
                .isEqualTo(ENDLESS.createBoard(4_294_967_295L).snapshot());
    }

    @Test
    void itPlaysItselfUntilPausedOrTouched() throws TimeoutException {
        open(ENDLESS, 0);

        clickOn("#play-watch");
        await(() -> model.game().session().position() >= 2);
        type(KeyCode.SPACE);
        assertThat(text("#play-watch")).isEqualTo("Watch");
        type(KeyCode.SPACE);
        assertThat(text("#play-watch")).isEqualTo("Pause");
        touchBoard();
        assertThat(text("#play-watch")).isEqualTo("Watch");
    }

    @Test
    void theSpeedIsChosenAndOutlastsARestart() {
        open(ENDLESS, 0);

        clickOn("#play-speed").clickOn("#play-speed-fast").type(KeyCode.MINUS, KeyCode.MINUS, KeyCode.R);

        assertThat(text("#play-speed")).isEqualTo("Slow");
    }

    @Test
    void fiveMoreMovesAreAStepOfTheTimelineAndStarsFollowTheScore() {
        open(Levels.small(1, FAR).toBuilder().stars(List.of(30L, 90_000L)).build(), 1);
        assertThat(lookup("#play-stars").query().getAccessibleText()).isEqualTo("1 of 2 stars");

        clickOn("#play-more-moves");
        assertThat(text("#play-moves")).isEqualTo("5");
        assertThat(model.game().session().lastTurn().move()).isEqualTo(new Move.AddMoves(5));

        type(KeyCode.LEFT);
        assertThat(lookup("#play-outcome").query().isVisible()).isTrue();
        type(KeyCode.LEFT);
        assertThat(lookup("#play-stars").query().getAccessibleText()).isEqualTo("0 of 2 stars");
    }

    private void open(Level level, int moves) {
        change(() -> {
            model.setSpeed(Speed.INSTANT);
            model.open(level);
            for (int i = 0; i < moves; i++) {
                model.update(PlayedGame::playHint);
            }
            view.focusBoard();
        });
    }

    private void change(Runnable action) {
        interact(() -> {
            action.run();
            view.applyCss();
            view.layout();
        });
    }

    private void typeSeed(String seed) {
        clickOn("#play-seed");
        interact(() -> lookup("#play-seed").queryTextInputControl().selectAll());
        write(seed).type(KeyCode.ENTER);
    }

    private void touchBoard() {
        clickOn(Cells.onScreen(lookup("#play-board").queryAs(BoardView.class), new XY(2, 2)));
    }

    private String text(String id) {
        return WaitForAsyncUtils.waitFor(
                WaitForAsyncUtils.asyncFx(() -> lookup(id).queryLabeled().getText()));
    }

    private void await(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(
                60, TimeUnit.SECONDS, () -> WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(condition)));
    }
}
