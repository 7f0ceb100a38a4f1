package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.builtin.BoardArt;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class SizeGesturesTest extends DesignFixture {
    @Test
    void aResizeShowsAtOnceLosesNothingOnItsWayAndIsOneStep() {
        paint("hole", 0, 0);
        type(KeyCode.F12);
        fill("#resize-cols", "3");
        assertThat(document.level().config().layout().get(0)).isEqualTo("...");
        fill("#resize-cols", "9");
        fill("#resize-rows", "7");
        click("#anchor-bottom-right");
        assertThat(kindsAt(2, 1)).containsExactly("hole");
        click("#resize-apply");

        assertThat(document.steps()).containsExactly("Open", "Paint hole", "Resize board");
        assertThat(lookup("#resize-bar").query().isVisible()).isFalse();
    }

    @Test
    void aBadSizeIsRefusedAndEscapeTakesTheResizeBack() {
        type(KeyCode.F12);
        fill("#resize-cols", "9");
        fill("#resize-rows", "65");
        type(KeyCode.ENTER);
        assertThat(text("#resize-rows-reason")).isEqualTo("Rows must be from 3 to 64.");
        type(KeyCode.ESCAPE);

        assertThat(document.level()).isEqualTo(PLAIN);
        assertThat(document.steps()).containsExactly("Open");
    }

    @Test
    void theKeysInsertAndDeleteAtTheCellPointedAt() {
        paint("hole", 2, 2);
        moveTo(cell(1, 1)).type(KeyCode.F7);
        moveTo(cell(0, 0)).push(KeyCode.SHORTCUT, KeyCode.F8);

        assertThat(kindsAt(1, 3)).containsExactly("hole");
        assertThat(document.steps()).endsWith("Insert row above", "Delete column");
    }

    @Test
    void aNumberOffersItsLine() {
        paint("hole", 2, 2);
        clickOn(numberBeside(cell(0, 1), -1, 0), MouseButton.SECONDARY);
        click("#ruler-menu-delete-row");
        clickOn(numberBeside(cell(1, 0), 0, -1), MouseButton.SECONDARY);
        click("#ruler-menu-insert-column-right");

        assertThat(document.level().config().layout())
                .containsExactly("........", "...#....", "........", "........", "........");
    }

    private Point2D numberBeside(Point2D edgeCell, int dx, int dy) {
        double away = cell(0, 0).distance(cell(1, 0)) * (0.5 + BoardArt.RIM) + 11;
        return edgeCell.add(dx * away, dy * away);
    }
}
