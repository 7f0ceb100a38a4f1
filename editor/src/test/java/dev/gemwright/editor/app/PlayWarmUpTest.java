package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.files.Templates;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;

/** The game that warms Play up must leave no trace. */
class PlayWarmUpTest {
    private static final Level LEVEL = Templates.blank();

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    private Path file;

    @BeforeEach
    void write(@TempDir Path folder) throws IOException {
        file = Files.writeString(folder.resolve("a.level.json"), LevelFormat.write(LEVEL));
    }

    @Test
    void designKeepsTheFocusAndTheFirstGameIsTheLevelsOwn() throws TimeoutException {
        Node board = studio.restart(file).node("design-board");
        awaitUnseenGame(board);

        assertThat(studio.shows("play")).isFalse();
        assertThat(studio.read(() -> board.getScene().getFocusOwner())).isSameAs(board);
        assertThat(studio.text("status-saved")).isEqualTo("Saved");
        studio.press(KeyCode.F5).awaitBoard(LEVEL.createBoard());
    }

    @Test
    void aGameThatHasBegunIsNotReplaced() throws TimeoutException {
        studio.restart(file).press(KeyCode.F5).awaitBoard(LEVEL.createBoard());

        assertThat(studio.isWarmUpDue()).isFalse();
    }

    @Test
    void aClosedWindowPlaysNone() throws TimeoutException {
        studio.restart(file);
        FxToolkit.cleanupStages();

        assertThat(studio.isWarmUpDue()).isFalse();
    }

    private void awaitUnseenGame(Node inScene) {
        String seed = String.valueOf(LEVEL.config().seed());
        studio.awaitThat(
                "the unseen game",
                () -> inScene.getScene().lookup("#play-seed") instanceof TextField field
                        && field.getText().equals(seed));
    }
}
