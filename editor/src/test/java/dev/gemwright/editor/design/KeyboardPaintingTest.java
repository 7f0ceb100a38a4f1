package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.engine.model.XY;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class KeyboardPaintingTest extends DesignFixture {
    @BeforeEach
    void goToTheBoard() {
        type(KeyCode.F6);
    }

    @Test
    void arrowsMoveSpaceAndEnterPaintAndBackspaceErases() {
        type(KeyCode.LEFT, KeyCode.DOWN, KeyCode.SPACE, KeyCode.RIGHT, KeyCode.ENTER, KeyCode.RIGHT, KeyCode.SPACE);
        type(KeyCode.LEFT, KeyCode.BACK_SPACE);

        assertThat(document.level().config().layout().get(1)).isEqualTo("#.#....");
    }

    @Test
    void shiftDragsAStrokeThatIsOneStep() {
        press(KeyCode.SHIFT).type(KeyCode.RIGHT, 3).release(KeyCode.SHIFT);
        assertThat(document.level().config().layout().get(0)).isEqualTo("####...");
        assertThat(document.steps()).containsExactly("Open", "Paint hole");

        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.LEFT);
        assertThat(document.level().config().layout().get(0)).isEqualTo("##.....");
    }

    @Test
    void pageKeysStepThroughThePalette() {
        String first = text("#brush-name");
        type(KeyCode.PAGE_DOWN);
        assertThat(text("#brush-name")).isNotEqualTo(first);
        type(KeyCode.PAGE_UP);
        assertThat(text("#brush-name")).isEqualTo(first);

        push(KeyCode.SHIFT, KeyCode.PAGE_UP).type(KeyCode.SPACE);
        assertThat(CellContents.of(document.level(), new XY(0, 0)).top().group())
                .isEqualTo(PieceGroup.values()[PieceGroup.values().length - 1]);
    }
}
