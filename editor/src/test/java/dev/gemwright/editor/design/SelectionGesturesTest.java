package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.level.Level;
import java.util.List;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class SelectionGesturesTest extends ToolFixture {
    private static final Level MARKED = PLAIN.toBuilder()
            .config(PLAIN.config().toBuilder()
                    .layout(List.of("#>.....", "~......", ".......", ".......", ".......", "......#"))
                    .build())
            .build();

    @Test
    void shiftAddsToTheSelectionAndDeleteClearsIt() {
        selectTheCorner();
        shiftStroke(5, 4, 6, 5);
        stroke(MouseButton.SECONDARY, 0, 1);
        type(KeyCode.DELETE);

        assertThat(String.join("", rows()).replace(".", "")).isEqualTo("~");
        assertOneStep("Clear cells", MARKED);
    }

    @Test
    void selectAllAndEscape() {
        open(MARKED);
        push(KeyCode.SHORTCUT, KeyCode.A).type(KeyCode.ESCAPE).push(KeyCode.SHORTCUT, KeyCode.X);
        assertThat(document.level()).isEqualTo(MARKED);

        push(KeyCode.SHORTCUT, KeyCode.A).type(KeyCode.DELETE);
        assertThat(document.level()).isEqualTo(PLAIN);
    }

    @Test
    void draggingTheSelectionMovesItAndSparesWhatItPassesOver() {
        selectTheCorner();
        stroke(0, 0, 5, 4, 2, 1);

        assertThat(rows()).containsExactly(".......", "..#>...", "..~....", ".......", ".......", "......#");
        assertOneStep("Move cells", MARKED);
    }

    @Test
    void escapeTakesBackAMoveAndKeepsTheSelection() {
        selectTheCorner();
        moveTo(cell(0, 0)).press(MouseButton.PRIMARY).moveTo(cell(3, 3));
        type(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
        assertThat(document.level()).isEqualTo(MARKED);

        type(KeyCode.X);
        assertThat(rows()).startsWith("<#.....", ".~.....");
        assertOneStep("Flip left-right", MARKED);
    }

    @Test
    void aFlipInTheMiddleOfAMoveEndsTheMove() {
        selectTheCorner();
        moveTo(cell(0, 0)).press(MouseButton.PRIMARY).moveTo(cell(2, 0));
        type(KeyCode.X).moveTo(cell(2, 3)).release(MouseButton.PRIMARY);

        assertThat(rows()).containsExactly("..<#...", "...~...", ".......", ".......", ".......", "......#");
    }

    @Test
    void cutCellsFloatInAnotherLevelUntilClicked() {
        selectTheCorner();
        push(KeyCode.SHORTCUT, KeyCode.X);
        assertThat(rows()).startsWith(".......", ".......");
        assertOneStep("Cut", MARKED);

        open(PLAIN);
        push(KeyCode.SHORTCUT, KeyCode.V).moveTo(cell(1, 1)).type(KeyCode.Z);
        assertThat(document.level()).isEqualTo(PLAIN);
        clickOn(cell(3, 1));
        assertThat(rows()).startsWith(".......", "...~#..", "....v..");
        assertOneStep("Paste", PLAIN);
    }

    @Test
    void aPasteCanBeDroppedAndOtherTextIsNone() {
        selectTheCorner();
        push(KeyCode.SHORTCUT, KeyCode.C).push(KeyCode.SHORTCUT, KeyCode.V);
        assertThat(text("#brush-name")).isEqualTo("Paste");
        type(KeyCode.ESCAPE).clickOn(cell(3, 3));
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "a shopping list")));
        push(KeyCode.SHORTCUT, KeyCode.V).clickOn(cell(4, 3));

        assertThat(document.level()).isEqualTo(MARKED);
    }

    @Test
    void withNoSelectionTheWholeBoardTurns() {
        open(MARKED);
        click("#rotate-right");
        assertThat(rows()).hasSize(7).startsWith("....~#", ".....v").endsWith("#.....");
        assertOneStep("Rotate right", MARKED);

        push(KeyCode.SHIFT, KeyCode.Z).type(KeyCode.Y);
        assertThat(rows()).startsWith("......#").endsWith("~......", "#>.....");
    }

    @Test
    void aSelectionThatWouldNotFitIsNotRotated() {
        open(MARKED);
        type(KeyCode.S);
        stroke(0, 0, 6, 0);
        type(KeyCode.Z);

        assertThat(document.level()).isEqualTo(MARKED);
    }

    private void selectTheCorner() {
        open(MARKED);
        click("#tool-select");
        stroke(0, 0, 1, 1);
    }
}
