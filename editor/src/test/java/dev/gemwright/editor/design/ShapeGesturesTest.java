package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.XY;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class ShapeGesturesTest extends ToolFixture {
    @Test
    void aLineJoinsTheEndsOfTheDragWhateverLayBetween() {
        type(KeyCode.L);
        stroke(0, 0, 6, 0, 2, 2);

        assertThat(rows()).startsWith("#......", ".#.....", "..#....", ".......");
        assertOneStep("Paint hole", PLAIN);
        stroke(MouseButton.SECONDARY, 0, 0, 2, 2);
        assertThat(document.level()).isEqualTo(PLAIN);
    }

    @Test
    void aRectangleIsFilledUnlessShiftIsHeldEvenLate() {
        click("#tool-rectangle");
        stroke(0, 0, 2, 2);
        assertOneStep("Paint hole", PLAIN);
        moveTo(cell(4, 0)).press(MouseButton.PRIMARY).moveTo(cell(6, 2));
        press(KeyCode.SHIFT).release(MouseButton.PRIMARY).release(KeyCode.SHIFT);
        stroke(MouseButton.SECONDARY, 0, 0, 1, 1);

        assertThat(rows()).startsWith("..#.###", "..#.#.#", "###.###", ".......");
    }

    @Test
    void aFillStopsAtWhatLooksDifferent() {
        stroke(2, 0, 2, 5);
        Level walled = document.level();
        click("#palette-jelly");
        type(KeyCode.F).clickOn(cell(0, 0));

        assertThat(document.level().cells())
                .hasSize(12)
                .allMatch(cell -> cell.at().x() < 2);
        assertOneStep("Paint jelly", walled);
        clickOn(cell(1, 4), MouseButton.SECONDARY);
        assertThat(document.level()).isEqualTo(walled);
    }

    @Test
    void aBeltFollowsTheDragAndClosesItsLoop() {
        click("#palette-belt");
        stroke(0, 0, 2, 0, 2, 2, 0, 2, 0, 0);
        assertOneStep("Lay belt", PLAIN);
        type(KeyCode.R);
        shiftStroke(6, 0, 4, 2);

        assertThat(rows()).startsWith(">>v.v<<", "^.v.v.^", "^<<.>>^");
        type(KeyCode.B).type(KeyCode.T).clickOn(cell(3, 3));
        stroke(MouseButton.SECONDARY, 0, 0, 6, 0);
        assertThat(rows()).startsWith(".......", "^.v.v.^", "^<<.>>^", "...v...");
    }

    @Test
    void aFlowFollowsTheDragAndCanBePickedAndErased() {
        click("#palette-flow");
        stroke(3, 3, 1, 3, 1, 1);

        assertThat(placed(2, 3).flow()).containsExactly(Dir.LEFT);
        assertThat(placed(1, 3).flow()).containsExactly(Dir.UP);
        assertOneStep("Lay flow", PLAIN);
        pick(1, 2);
        clickOn(cell(5, 5));
        assertThat(placed(5, 5).flow()).containsExactly(Dir.UP);
        type(KeyCode.L);
        stroke(4, 0, 6, 2);
        assertThat(placed(5, 1).flow()).containsExactly(Dir.DOWN_RIGHT);
        type(KeyCode.E).clickOn(cell(5, 5));
        assertThat(placed(5, 5).isBlank()).isTrue();
    }

    @Test
    void aPortalIsDraggedFromEntryToExitAndErasedAtEither() {
        click("#palette-portal");
        stroke(1, 5, 4, 0);

        assertThat(placed(1, 5).portal()).isEqualTo(new XY(4, 0));
        assertOneStep("Link portal", PLAIN);
        click("#palette-red");
        pick(4, 0);
        assertThat(text("#brush-name")).isEqualTo("Portal");
        clickOn(cell(1, 5), MouseButton.SECONDARY);
        assertThat(document.level()).isEqualTo(PLAIN);
        undo();
        type(KeyCode.E).clickOn(cell(4, 0));
        assertThat(document.level()).isEqualTo(PLAIN);
    }

    @Test
    void fusesAndTiersGoOnDealtAndPlacedBlocks() {
        paint("red", 0, 0);
        Level red = document.level();
        click("#palette-fuse");
        click("#brush-hp-up");
        stroke(0, 0, 1, 0);
        assertOneStep("Paint fuse", red);
        paint("tier", 0, 0);

        assertThat(placed(0, 0).block())
                .isEqualTo(BlockInit.builder().color(0).bombTimer(11).tier(1).build());
        assertThat(placed(1, 0).block())
                .isEqualTo(BlockInit.builder().bombTimer(11).build());
        clickOn(cell(0, 0), MouseButton.SECONDARY);
        pick(1, 0);
        assertThat(text("#brush-name")).isEqualTo("Fuse");
        stroke(MouseButton.SECONDARY, 0, 0, 1, 0);
        assertThat(document.level()).isEqualTo(red);
    }

    @Test
    void hpAloneGoesToTheTopPieceAndLayersStack() {
        paint("jelly", 0, 0);
        click("#brush-stack");
        stroke(0, 0, 1, 0, 0, 0);
        assertThat(document.undoName()).contains("Stack jelly");
        paint("crate", 1, 0);
        click("#palette-hp");
        stroke(0, 0, 2, 0);

        assertThat(placed(0, 0).layers()).containsExactly(CellLayer.of("jelly", 1), CellLayer.of("jelly", 2));
        assertThat(placed(1, 0).layers()).containsExactly(CellLayer.of("jelly", 1));
        assertThat(placed(1, 0).block().hp()).isEqualTo(2);
        assertThat(placed(2, 0).isBlank()).isTrue();
    }

    @Test
    void digitsTakeColoursAndQGoesBackWhereverTheFocusIs() {
        click("#palette-crate");
        type(KeyCode.CLOSE_BRACKET).type(KeyCode.DIGIT3).clickOn(cell(0, 0));
        type(KeyCode.Q).clickOn(cell(1, 0));
        fill("#brush-hp", "4");

        assertThat(kindsAt(0, 0)).startsWith("colour 2");
        assertThat(placed(1, 0).block().hp()).isEqualTo(2);
        assertThat(text("#brush-name")).isEqualTo("Crate");
    }

    @Test
    void theMirrorRepeatsEveryToolTheRightWayRound() {
        click("#mirror");
        click("#mirror-both");
        click("#palette-belt");
        stroke(0, 0, 1, 0, 1, 1);

        assertThat(rows()).containsExactly(">v...v<", ".v...v.", ".......", ".......", ".^...^.", ">^...^<");
        assertOneStep("Lay belt", PLAIN);
        type(KeyCode.E);
        stroke(0, 0, 1, 0, 1, 1);
        assertThat(document.level()).isEqualTo(PLAIN);
        type(KeyCode.M);
        click("#palette-portal");
        stroke(0, 5, 2, 1);
        assertThat(document.level().cells()).hasSize(2);
        assertThat(placed(6, 0).portal()).isEqualTo(new XY(4, 4));
    }
}
