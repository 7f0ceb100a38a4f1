package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;

/** Gestures in cells, for the tests of the tools. */
abstract class ToolFixture extends DesignFixture {
    /** A drag through these columns and rows. */
    void stroke(MouseButton button, int... xys) {
        moveTo(cell(xys[0], xys[1])).press(button);
        for (int i = 2; i < xys.length; i += 2) {
            Point2D next = cell(xys[i], xys[i + 1]);
            interact(() -> new Robot().mouseMove(next));
        }
        release(button);
    }

    void stroke(int... xys) {
        stroke(MouseButton.PRIMARY, xys);
    }

    void shiftStroke(int... xys) {
        press(KeyCode.SHIFT);
        stroke(xys);
        release(KeyCode.SHIFT);
    }

    void pick(int x, int y) {
        press(KeyCode.ALT).clickOn(cell(x, y)).release(KeyCode.ALT);
    }

    List<String> rows() {
        return document.level().config().layout();
    }

    PlacedCell placed(int x, int y) {
        return document.level().cell(new XY(x, y));
    }

    /** The last step has this name, and undoing it alone gives this level. */
    void assertOneStep(String name, Level before) {
        assertThat(document.undoName()).contains(name);
        interact(workspace.history().undo());
        assertThat(document.level()).isEqualTo(before);
        interact(workspace.history().redo());
    }
}
