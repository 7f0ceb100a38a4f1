package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Cells;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class PaintGesturesTest extends DesignFixture {
    @Test
    void aFastDragLeavesNoGapsAndIsOneNamedStep() {
        flick(MouseButton.PRIMARY, cell(0, 1), cell(6, 1));

        assertThat(document.level().config().layout().get(1)).isEqualTo("#######");
        assertThat(document.undoName()).contains("Paint hole");
        undo();
        assertThat(document.level()).isEqualTo(PLAIN);
    }

    @Test
    void aRightDragErasesOnlyTheKindThatIsInHand() {
        paint("crate", 2, 2);
        click("#palette-jelly");
        flick(MouseButton.PRIMARY, cell(0, 2), cell(4, 2));
        flick(MouseButton.SECONDARY, cell(1, 2), cell(4, 2));

        assertThat(kindsAt(0, 2)).containsExactly("jelly", "floor");
        assertThat(kindsAt(2, 2)).containsExactly("crate", "floor");
        assertThat(document.undoName()).contains("Erase jelly");
    }

    @Test
    void escapeTakesBackTheStrokeBeingMade() {
        moveTo(cell(0, 0)).press(MouseButton.PRIMARY).moveTo(cell(2, 0));
        assertThat(document.level()).isNotEqualTo(PLAIN);
        type(KeyCode.ESCAPE).moveTo(cell(3, 0)).release(MouseButton.PRIMARY);

        assertThat(document.level()).isEqualTo(PLAIN);
        assertThat(document.undoName()).isEmpty();
    }

    @Test
    void shiftAndTheWheelSetHpAndTheStatusDescribesTheCell() {
        paint("jelly", 3, 4);
        click("#palette-crate");
        moveTo(cell(3, 4)).press(KeyCode.SHIFT).scroll(2, VerticalDirection.UP).scroll(1, VerticalDirection.DOWN);
        release(KeyCode.SHIFT).clickOn(cell(3, 4));

        assertThat(lookup("#brush-hp").queryTextInputControl().getText()).isEqualTo("2");
        interact(() -> assertThat(workspace.status().getValue()).isEqualTo("3,4   crate, 2 hp, over jelly"));
    }

    @Test
    void aRefusedNumberIsCalledWhatItsCaptionCallsIt() {
        Map.of("fuse", "Moves", "tier", "Tier", "crate", "HP").forEach((piece, word) -> {
            click("#palette-" + piece);
            interact(() -> lookup("#brush-hp").queryTextInputControl().setText("0"));
            assertThat(text("#brush-hp-reason")).startsWith(word + " must be from 1 to ");
        });
    }

    @Test
    void altPicksThePieceWithItsHpAndThenTheOneBeneath() {
        paint("jelly", 1, 1);
        click("#palette-chain");
        click("#brush-hp-up");
        clickOn(cell(1, 1));
        click("#palette-red");
        press(KeyCode.ALT).clickOn(cell(1, 1)).release(KeyCode.ALT).clickOn(cell(5, 5));

        assertThat(lookup("#palette-chain").queryAs(ToggleButton.class).isSelected())
                .isTrue();
        assertThat(document.level().cell(new XY(5, 5)).overlay().hp()).isEqualTo(2);
        press(KeyCode.ALT).clickOn(cell(1, 1)).release(KeyCode.ALT);
        assertThat(text("#brush-name")).isEqualTo("Jelly");
    }

    @Test
    void theEraserTakesTheTopPieceAndThePaletteBringsBackTheBrush() {
        paint("jelly", 1, 1);
        paint("crate", 1, 1);
        type(KeyCode.E).clickOn(cell(1, 1));
        assertThat(kindsAt(1, 1)).containsExactly("jelly", "floor");

        paint("crate", 1, 1);
        assertThat(kindsAt(1, 1)).containsExactly("crate", "jelly", "floor");
    }

    @Test
    void aGhostShowsThePieceWithoutPaintingIt() {
        click("#palette-red");
        int bare = redAt(3, 3);
        moveTo(cell(3, 3));

        assertThat(redAt(3, 3)).isGreaterThan(bare + 80);
        assertThat(document.level()).isEqualTo(PLAIN);
    }

    @Test
    void anotherLevelOffersItsOwnPieces() {
        OverlayEntry lock = OverlayEntry.builder("lock").locksMove(true).build();
        open(Painting.paint(PLAIN, List.of(new XY(0, 0)), new OverlayPart(lock)));

        paint("lock", 4, 4);
        click("#goal-add");
        click("#goal-choice-lock");
        assertThat(document.level().cell(new XY(4, 4)).overlay()).isEqualTo(lock);
        assertThat(document.level().config().goals()).containsExactly(GoalDef.clearOverlay("lock", 2));
    }

    @Test
    void comingBackToTheSameLevelKeepsThePieceInHand() {
        click("#palette-crate");
        interact(() -> {
            workspace.leave();
            workspace.enter(document);
        });
        assertThat(text("#brush-name")).isEqualTo("Crate");
    }

    private int redAt(int x, int y) {
        int[] argb = new int[1];
        interact(() -> {
            BoardView board = lookup("#design-board").queryAs(BoardView.class);
            Point2D at = Cells.inScene(board, new XY(x, y));
            argb[0] = board.getScene().snapshot(null).getPixelReader().getArgb((int) at.getX(), (int) at.getY());
        });
        return argb[0] >> 16 & 0xFF;
    }
}
