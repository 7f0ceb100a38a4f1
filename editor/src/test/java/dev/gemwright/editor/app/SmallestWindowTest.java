package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.files.Templates;
import dev.gemwright.editor.app.shell.WindowPlacement;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.engine.format.LevelFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SmallestWindowTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @Test
    void noControlLiesBeyondItsRightEdge(@TempDir Path folder) throws IOException {
        Project.create(folder);
        studio.open(Files.writeString(folder.resolve("a.level.json"), LevelFormat.write(Templates.blank())));
        Scene scene = studio.node("browser").getScene();
        studio.robot().interact(() -> {
            scene.getWindow().setWidth(WindowPlacement.MIN_WIDTH);
            scene.getWindow().setHeight(WindowPlacement.MIN_HEIGHT);
        });
        studio.awaitThat("the smallest size", () -> scene.getWidth() <= WindowPlacement.MIN_WIDTH);

        assertThat(cutOff(scene)).as("in Design").isEmpty();
        studio.press(KeyCode.F5).node("play-board");
        assertThat(cutOff(scene)).as("in Play").isEmpty();
        studio.press(KeyCode.SHIFT, KeyCode.F5).node("balance");
        assertThat(cutOff(scene)).as("in Balance").isEmpty();
    }

    private List<Node> cutOff(Scene scene) {
        return studio.read(() -> {
            scene.getRoot().applyCss();
            scene.getRoot().layout();
            List<Node> controls = Stream.of(".button", ".text-field", ".tab-pane")
                    .flatMap(kind -> scene.getRoot().lookupAll(kind).stream())
                    .filter(StudioDriver::isShown)
                    .toList();
            assertThat(controls).isNotEmpty();
            return controls.stream()
                    .filter(node -> node.localToScene(node.getLayoutBounds()).getMaxX() > scene.getWidth())
                    .toList();
        });
    }
}
