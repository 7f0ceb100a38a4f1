package dev.gemwright.editor.playtest;

import atlantafx.base.theme.PrimerDark;
import dev.gemwright.editor.TestStages;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Cells;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.gesture.Gestures;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.testfx.api.FxToolkit;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** Plays a level in a window, by the pointer and the keys. */
abstract class PlayRobot extends ApplicationTest {
    final PlayModel model = new PlayModel(() -> 77);
    private PlayView view;

    @AfterEach
    void closeWindows() throws TimeoutException {
        FxToolkit.cleanupStages();
    }

    @Override
    public void start(Stage unused) {
        view = new PlayView(model, new Art());
        view.detailed.set(true);
        Scene scene = new Scene(view, 1200, 700);
        scene.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
        TestStages.showUnpainted(scene);
    }

    void open(Level level) {
        interact(() -> {
            model.open(level);
            model.update(PlayedGame::finish);
            view.focusBoard();
        });
        settle();
    }

    void settle() {
        interact(() -> {
            view.applyCss();
            view.layout();
        });
    }

    void click(String id) {
        settle();
        clickOn(id);
        settle();
    }

    Point2D cell(XY at) {
        return ask(() -> Cells.onScreen(lookup("#play-board").queryAs(BoardView.class), at));
    }

    void jumpTo(Point2D at) {
        moveTo(at, Motion.DIRECT);
    }

    /** Presses on the first cell and drags through the others, without letting go. */
    void draw(List<XY> cells) {
        jumpTo(cell(cells.get(0)));
        press(MouseButton.PRIMARY);
        cells.stream().skip(1).forEach(at -> jumpTo(cell(at)));
    }

    void stroke(List<XY> cells) {
        draw(cells);
        release(MouseButton.PRIMARY);
    }

    List<Move> played() {
        return ask(() -> model.game().session().moves().stream().toList());
    }

    Gestures gestures() {
        return model.game().gestures();
    }

    <T> T ask(Callable<T> question) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
    }

    void awaitEnding(String words) throws TimeoutException {
        WaitForAsyncUtils.waitFor(
                60,
                TimeUnit.SECONDS,
                () -> ask(() -> lookup("#play-outcome").query().isVisible()
                        && lookup("#play-outcome-reason")
                                .queryLabeled()
                                .getText()
                                .contains(words)));
    }
}
