package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.files.Templates;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.XY;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class StudioWindowTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @Test
    void aTemplateIsOneClickFromPaintingHoles() {
        assertThat(studio.title()).isEqualTo("Gemwright");
        studio.click("template-jelly");
        assertThat(studio.title()).isEqualTo("Jelly – Gemwright");
        assertThat(studio.text("status-saved")).isEqualTo("Not saved yet");

        studio.drag("design-board", new XY(1, 0), new XY(3, 0));
        assertThat(studio.level().config().layout().get(0)).isEqualTo("####...#");
        assertThat(studio.title()).isEqualTo("*Jelly – Gemwright");

        studio.click("undo");
        assertThat(studio.title()).isEqualTo("Jelly – Gemwright");
        studio.press(KeyCode.SHORTCUT, KeyCode.Y);
        assertThat(studio.level().config().layout().get(0)).isEqualTo("####...#");

        studio.press(KeyCode.SHORTCUT, KeyCode.Z).menu("file", "close");
        assertThat(studio.shows("welcome")).isTrue();
        assertThat(studio.title()).isEqualTo("Gemwright");
    }

    @Test
    void f5CommitsTheFieldAndGoesToPlayAndBack() {
        studio.click("welcome-new").type("level-moves", "7").press(KeyCode.F5);
        assertThat(studio.text("play-moves")).isEqualTo("7");

        studio.press(KeyCode.F5).type("level-name", "Half typed").press(KeyCode.F5);
        assertThat(studio.shows("play-board")).isTrue();
        assertThat(studio.level().name()).isEqualTo("Half typed");

        studio.click("switch-design").click("switch-design");
        assertThat(studio.shows("design-board")).isTrue();
        assertThat(studio.shows("play-board")).isFalse();
    }

    @Test
    void theWorkspaceSwitchStaysWhereItIs() {
        studio.click("welcome-new");
        double inDesign = leftOf("switch-play");
        studio.click("switch-play");
        assertThat(leftOf("switch-play")).isEqualTo(inDesign);
    }

    @Test
    void aButtonThatThePointerReachesHasItsTooltip() {
        studio.click("welcome-new").click("palette-crate");
        Control crate = (Control) studio.node("palette-crate");
        assertThat(studio.read(() -> crate.getTooltip().getText())).startsWith("Crate\n");
    }

    @Test
    void undoInPlayLeavesTheDesignAlone() {
        studio.click("welcome-new").paint("hole", new XY(0, 0)).click("switch-play");
        studio.press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(studio.level().ground(new XY(0, 0))).isEqualTo(Ground.HOLE);

        studio.press(KeyCode.F5).press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(studio.level()).isEqualTo(Templates.blank());
    }

    private double leftOf(String id) {
        Node node = studio.node(id);
        return studio.read(() -> {
            node.getScene().getRoot().applyCss();
            node.getScene().getRoot().layout();
            return node.localToScene(0, 0).getX();
        });
    }
}
