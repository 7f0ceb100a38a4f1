package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ShortcutsTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @Test
    void noTwoCommandsThatShowTogetherShareAKey() {
        studio.click("template-jelly");
        assertThat(keys()).contains("B", "F5").doesNotHaveDuplicates();
        studio.press(KeyCode.F5);
        assertThat(keys()).contains("H", "F5").doesNotHaveDuplicates();

        studio.press(KeyCode.SHIFT, KeyCode.F5).node("balance");
        assertThat(keys()).doesNotContain("H").doesNotHaveDuplicates();
    }

    @Test
    void aChosenKeyReplacesTheUsualOneAndOutlastsARestart() throws Exception {
        studio.click("template-jelly").press(KeyCode.SHIFT, KeyCode.F1);
        studio.robot().clickOn("Everywhere");
        Labeled usual = (Labeled) studio.node("keys-new");
        assertThat(((Color) studio.read(usual::getTextFill)).getBrightness())
                .as("the keys' text on the dark theme")
                .isGreaterThan(0.5);
        studio.click("keys-new").press(KeyCode.F5);
        assertThat(studio.text("shortcut-advice")).contains("has those keys");
        studio.press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F9).answer("Close");
        assertThat(keys()).contains("Ctrl+Shift+F9").doesNotContain("Ctrl+N");

        studio.restart();
        assertThat(keys()).contains("Ctrl+Shift+F9").doesNotContain("Ctrl+N");
        studio.press(KeyCode.SHIFT, KeyCode.F1).answer("Restore All Keys");
        assertThat(keys()).contains("Ctrl+N").doesNotContain("Ctrl+Shift+F9");
        assertThat(studio.savedSettings().keys()).isEmpty();
    }

    @Test
    void altGrInATextFieldRunsNoCommand() {
        studio.click("template-jelly").press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F);
        studio.press(KeyCode.CONTROL, KeyCode.ALT, KeyCode.S);
        assertThat(studio.suggestedNames()).isEmpty();
    }

    private List<String> keys() {
        MenuBar bar = studio.robot().lookup(".menu-bar").queryAs(MenuBar.class);
        return bar.getMenus().stream()
                .flatMap(ShortcutsTest::items)
                .filter(item -> item.getAccelerator() != null)
                .map(item -> item.getAccelerator().getDisplayText())
                .toList();
    }

    private static Stream<MenuItem> items(MenuItem item) {
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(ShortcutsTest::items) : Stream.of(item);
    }

    @Test
    void altGrAsWindowsSendsItRunsNoCommandInAField() {
        studio.click("template-jelly").type("level-name", "Sad");
        studio.press(KeyCode.CONTROL, KeyCode.ALT, KeyCode.S);
        assertThat(studio.suggestedNames()).isEmpty();

        studio.click("palette-hole").press(KeyCode.F6).press(KeyCode.CONTROL, KeyCode.ALT, KeyCode.S);
        assertThat(studio.suggestedNames()).as("Save All, outside the field").hasSize(1);
    }
}
