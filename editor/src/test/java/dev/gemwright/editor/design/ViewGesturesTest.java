package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.picture.Sprite;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class ViewGesturesTest extends DesignFixture {
    // The headless robot turns the wheel the other way round, and scrolls one pixel to a notch.
    private static final VerticalDirection WHEEL_FORWARD = VerticalDirection.DOWN;
    private static final VerticalDirection WHEEL_BACK = VerticalDirection.UP;

    @Test
    void aHiddenPlaneIsNotPaintedAndSaysSo() {
        click("#show-layers");
        paint("jelly", 1, 1);
        assertThat(document.level()).isEqualTo(PLAIN);
        assertThat(board().picture().shows(Plane.LAYERS)).isFalse();
        assertThat(text("#plane-notice")).isEqualTo("Layers are hidden and cannot be painted.");

        click("#plane-free");
        clickOn(cell(1, 1));
        assertThat(kindsAt(1, 1)).contains("jelly");
    }

    @Test
    void aLockOutlastsHidingAndShowing() {
        click("#lock-board");
        push(KeyCode.SHORTCUT, KeyCode.DIGIT1).push(KeyCode.SHORTCUT, KeyCode.DIGIT1);
        clickOn(cell(1, 1));

        assertThat(document.level()).isEqualTo(PLAIN);
        assertThat(text("#plane-notice")).contains("locked");
    }

    @Test
    void theWheelZoomsAboutThePointerAndThenPans() {
        Point2D fitted = cell(5, 1);
        String zoom = text("#zoom");
        moveTo(fitted).scroll(2, WHEEL_BACK);
        assertThat(cell(5, 1)).isEqualTo(fitted);

        press(KeyCode.CONTROL).scroll(3, WHEEL_FORWARD).release(KeyCode.CONTROL);
        assertThat(text("#zoom")).isNotEqualTo(zoom);
        assertThat(cell(5, 1).distance(fitted)).isLessThan(3);
        scroll(15, WHEEL_BACK);
        assertThat(cell(5, 1).getY()).isLessThan(fitted.getY() - 10);

        push(KeyCode.SHORTCUT, KeyCode.DIGIT0);
        assertThat(cell(5, 1)).isEqualTo(fitted);
        assertThat(text("#zoom")).isEqualTo(zoom);
    }

    @Test
    void aMiddleDragPansAndPaintingFollows() {
        push(KeyCode.SHORTCUT, KeyCode.EQUALS);
        Point2D start = cell(3, 3);
        flick(MouseButton.MIDDLE, start, start.add(70, -50));
        assertThat(cell(3, 3).distance(start.add(70, -50))).isLessThan(2);
        assertThat(document.level()).isEqualTo(PLAIN);

        clickOn(cell(3, 3));
        assertThat(kindsAt(3, 3)).containsExactly("hole");
        push(KeyCode.SHORTCUT, KeyCode.MINUS);
        assertThat(board().camera().isZoomedIn()).isFalse();
    }

    @Test
    void theDealFollowsTheSeedAndThePainting() throws TimeoutException {
        click("#show-deal");
        fill("#deal-seed", "77");
        await(this::showsTheDealOf77);
        assertThat(document.level()).isEqualTo(PLAIN);

        paint("crate", 2, 2);
        assertThat(kindsAt(2, 2)).contains("crate");
        await(this::showsTheDealOf77);
        click("#keep-seed");
        assertThat(document.level().config().seed()).isEqualTo(77);
        type(KeyCode.F4);
        assertThat(board().picture().sprites()).hasSize(1);
    }

    @Test
    void aLevelThatCannotBeDealtSaysWhy() throws TimeoutException {
        open(layout(".#.", "###", ".#."));
        type(KeyCode.F4);

        await(() -> text("#board-problem").startsWith("This level cannot be dealt: no legal move"));
        type(KeyCode.F4);
        assertThat(text("#board-problem")).isEmpty();
    }

    @Test
    void theFlowTellsCutOffCellsFromThoseThatWait() throws TimeoutException {
        open(LevelSettings.configure(PLAIN, config -> config.diagonalSlide(false)));
        click("#show-flow");
        paint("hole", 0, 3);
        paint("crate", 4, 3);

        await(() -> text("#flow-waits").equals("Waits for a blocker: 3"));
        assertThat(text("#flow-never")).isEqualTo("Never refills: 2");
    }

    @Test
    void aClickInTheHistoryTravelsBackAndForward() {
        paint("hole", 0, 0);
        Level holed = document.level();
        paint("jelly", 1, 1);
        Level jellied = document.level();
        click("#tab-history");

        click("Paint hole");
        assertThat(document.level()).isEqualTo(holed);
        click("Paint jelly");
        assertThat(document.level()).isEqualTo(jellied);
        undo();
        paint("crate", 2, 2);
        assertThat(lookup("#history").queryListView().getItems()).containsExactly("Open", "Paint hole", "Paint crate");
        type(KeyCode.F9);
        assertThat(lookup("#history").query().isVisible()).isFalse();
    }

    private boolean showsTheDealOf77() {
        Picture dealt = Picture.of(document.level().createBoard(77).snapshot(), List.of());
        return blocks(board().picture()).equals(blocks(dealt));
    }

    private static Map<XY, BlockInit> blocks(Picture picture) {
        return picture.sprites().stream()
                .collect(Collectors.toMap(sprite -> new XY((int) sprite.x(), (int) sprite.y()), Sprite::block));
    }

    private static Level layout(String... rows) {
        return Level.builder(BoardConfig.builder(3, 3).layout(List.of(rows)).build())
                .build();
    }

    private BoardView board() {
        return lookup("#design-board").queryAs(BoardView.class);
    }

    private static void await(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(
                30, TimeUnit.SECONDS, () -> WaitForAsyncUtils.asyncFx(condition).get());
    }
}
