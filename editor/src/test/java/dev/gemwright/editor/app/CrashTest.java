package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class CrashTest {
    private static final XY CORNER = new XY(0, 0);

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    private Path attic;

    @BeforeEach
    void writeLevels() throws IOException {
        Folders.write(folder, "Attic", "Beach");
        attic = Folders.file(folder, "attic");
    }

    private List<Path> copies() throws IOException {
        Path recovery = Files.createDirectories(studio.home().resolve("recovery"));
        try (Stream<Path> files = Files.list(recovery)) {
            return files.filter(file -> file.toString().endsWith(".json")).toList();
        }
    }

    @Test
    void workIsOfferedUntilRestoredAndOverwritesNothingUnasked() throws IOException, TimeoutException {
        Level painted = studio.open(attic).paint("hole", CORNER).level();
        studio.awaitThat("a copy", () -> copies().size() == 1);
        assertThat(studio.restart().text("recovered-0-name")).isEqualTo("Attic");
        assertThat(studio.text("recovered-0-time")).matches("Last edited .* at \\d\\d:\\d\\d");
        ImageView picture = (ImageView) studio.node("recovered-0-picture");
        studio.awaitThat("a thumbnail", () -> picture.getImage() != null);
        studio.answer("Decide Later");

        Files.writeString(attic, LevelFormat.write(Folders.level("Theirs")));
        assertThat(studio.restart(attic).answer("Restore").level()).isEqualTo(painted);
        assertThat(studio.title()).startsWith("*Attic");
        assertThat(studio.text("file-bar-text")).contains("Another program changed");
        studio.press(KeyCode.SHORTCUT, KeyCode.S).answer("Cancel");
        assertThat(LevelFormat.read(attic).name()).isEqualTo("Theirs");

        studio.press(KeyCode.SHORTCUT, KeyCode.Q).answer("Don't Save");
        assertThat(copies()).isEmpty();
    }

    @Test
    void onlyWhatIsTickedIsDiscardedAndADamagedCopyIsNamedAndKept() throws IOException, TimeoutException {
        studio.open(attic)
                .paint("hole", CORNER)
                .click("new")
                .click("new-empty-board")
                .paint("hole", CORNER);
        studio.awaitThat("two copies", () -> copies().size() == 2);
        Path torn = Files.writeString(studio.home().resolve("recovery/torn.recovery.json"), "{\"format\": \"gem");
        String spared = studio.restart().click("recovered-1-tick").text("recovered-1-name");
        assertThat(studio.answer("Discard").text("notice-detail")).contains("torn.recovery.json:1");
        assertThat(copies()).hasSize(2).contains(torn);
        assertThat(studio.restart().text("recovered-0-name")).isEqualTo(spared);
        studio.answer("Decide Later");
    }

    @Test
    void closingAProjectOrATabAsks() throws IOException {
        studio.willPick(folder).click("welcome-new-project").paint("hole", CORNER);
        studio.menu("file", "close-project")
                .answer("Cancel")
                .click("tab-attic-close")
                .answer("Cancel");
        assertThat(studio.title()).startsWith("*Attic");
        studio.awaitThat("a copy", () -> copies().size() == 1);
        studio.menu("file", "close-project").answer("Don't Save");
        studio.awaitThat("no copy", () -> copies().isEmpty());
    }

    @Test
    void anErrorOnAnyThreadIsShownOnceAndTheWorkSurvives() throws IOException, InterruptedException {
        Level painted = studio.open(attic).paint("hole", CORNER).level();
        for (int i = 0; i < 20; i++) {
            Thread thread = new Thread(() -> {
                throw new IllegalStateException("odd");
            });
            thread.setUncaughtExceptionHandler(studio.errors());
            thread.start();
            thread.join();
        }
        assertThat(copies()).hasSize(1);
        Path logs = studio.home().resolve("logs");
        assertThat(studio.text("error-summary")).isEqualTo("IllegalStateException: odd");
        assertThat(studio.robot().lookup(".dialog-pane").queryAll()).hasSize(1);
        assertThat(logs.resolve("gemwright.log")).content().contains("CrashTest.java");
        studio.robot().clickOn("Open Log Folder");
        studio.answer("Continue").menu("help", "log-folder");
        assertThat(studio.shownFolders()).containsExactly(logs, logs);
        assertThat(studio.level()).isEqualTo(painted);
    }
}
