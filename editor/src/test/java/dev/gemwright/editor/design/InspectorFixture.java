package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TabPane;
import javafx.scene.control.TitledPane;
import org.testfx.robot.Motion;

/** Ways to reach the inspector's controls. */
abstract class InspectorFixture extends DesignFixture {
    static Level everything() {
        return sample("everything.level.json");
    }

    static Level sample(String name) {
        try (InputStream in = InspectorFixture.class.getResourceAsStream(name)) {
            return parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Level parse(String text) {
        try {
            return LevelFormat.parse(text.getBytes(StandardCharsets.UTF_8), "test")
                    .value();
        } catch (FormatException e) {
            throw new AssertionError(e);
        }
    }

    /** A 7 by 6 level with more keys in its config and at its top. */
    static Level level(String config, String top) {
        return parse("{'format': 'gemwright-level', 'version': 1, 'config': {'cols': 7, 'rows': 6, %s}, %s}"
                .formatted(config, top)
                .replace(", }", "}")
                .replace('\'', '"'));
    }

    static void assertReopensEqual(Level level) {
        assertThat(parse(LevelFormat.write(level))).isEqualTo(level);
    }

    void select(XY... cells) {
        interact(() -> workspace.model().select(List.of(cells)));
    }

    void showTab(String title) {
        TabPane tabs = lookup(".inspector").query();
        interact(() -> tabs.getTabs().stream()
                .filter(tab -> tab.getText().equals(title))
                .forEach(tabs.getSelectionModel()::select));
    }

    /** Opens a button's menu and clicks the item with this text. */
    void pick(String button, String text) {
        click(button);
        MenuButton menu = lookup(button).query();
        clickOn(
                "#"
                        + menu.getItems().stream()
                                .filter(item -> text.equals(item.getText()))
                                .findFirst()
                                .orElseThrow()
                                .getId(),
                Motion.DIRECT);
    }

    void unfold(String section) {
        reveal(section);
        clickOn(lookup(section).queryAs(TitledPane.class).lookup(".title"));
    }

    @Override
    void click(String query) {
        reveal(query);
        super.click(query);
    }
}
