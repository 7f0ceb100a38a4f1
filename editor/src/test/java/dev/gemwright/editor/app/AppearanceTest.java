package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.ui.Theme;
import javafx.application.Application;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AppearanceTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @Test
    void theLongestMenuFitsASmallScreen() {
        studio.click("welcome-new").click("menu-view");
        Node item = studio.node("menu-light-theme");
        assertThat(studio.read(() -> item.getScene().getWindow().getHeight())).isLessThan(650);
        studio.press(KeyCode.ESCAPE);
    }

    @Test
    void theThemeChangesAtOnceAndIsRemembered() {
        studio.menu("view", "light-theme");
        assertThat(Application.getUserAgentStylesheet()).contains("light");
        assertThat(studio.savedSettings().theme()).isEqualTo(Theme.LIGHT);
        studio.press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.L);
        assertThat(Application.getUserAgentStylesheet()).contains("dark");
    }

    @Test
    void theInterfaceSizeGoesInStepsAndBackToTheSystems() {
        studio.menu("view", "scale-larger").menu("view", "scale-larger");
        assertThat(studio.text("notice-headline")).isEqualTo("Interface size: 150 %");
        assertThat(studio.menu("view", "scale-smaller").savedSettings().scale()).isEqualTo(125);
        assertThat(studio.menu("view", "scale-system").savedSettings().scale()).isNull();
    }

    @Test
    void theShortcutSheetListsTheKeysOfTheWindowAndOfEachWorkspace() {
        studio.press(KeyCode.SHORTCUT, KeyCode.SLASH);
        assertThat(studio.robot().lookup("#shortcut-sheet .shortcuts .label").queryAllAs(Label.class))
                .map(Label::getText)
                .contains("Save As…", "Brush", "Hint");
        assertThat(studio.robot()
                        .lookup("#shortcut-sheet .shortcuts .changeable")
                        .queryAllAs(Labeled.class))
                .map(Labeled::getText)
                .contains("F5");
    }
}
