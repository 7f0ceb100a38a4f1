package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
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
}
