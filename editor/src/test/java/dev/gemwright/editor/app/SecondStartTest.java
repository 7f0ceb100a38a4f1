package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.project.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SecondStartTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    @BeforeEach
    void keepTwoTabsAndLookAtAThirdLevel() throws IOException {
        Folders.write(folder, "Attic", "Beach", "Cave", "Dune");
        studio.willPick(folder).click("welcome-open-project");
        studio.click("row-cave").press(KeyCode.ENTER).click("row-beach").press(KeyCode.ENTER);
        studio.click("row-dune").click("tab-beach");
    }

    @Test
    void opensTheProjectAndItsTabsAsTheyWere() throws TimeoutException {
        studio.enter("level-moves", "9").menu("file", "quit").answer("Don't Save");

        assertThat(studio.restart().title()).isEqualTo("Beach – Gemwright");
        assertThat(studio.text("browser-count")).isEqualTo("4 levels");
        assertThat(studio.press(KeyCode.SHORTCUT, KeyCode.PAGE_UP).title()).startsWith("Cave");
        assertThat(studio.shows("tab-dune")).isTrue();
        assertThat(studio.click("row-attic").shows("tab-dune")).isFalse();
        assertThat(studio.shows("tab-beach")).isTrue();
    }

    @Test
    void passesOverWhatIsGone() throws IOException, TimeoutException {
        studio.menu("file", "quit");
        Files.delete(Folders.file(folder, "beach"));

        assertThat(studio.restart().title()).startsWith("Cave");
        assertThat(studio.shows("notice")).isFalse();
    }

    @Test
    void opensOnlyAPathThatIsGivenAndNothingThatWasClosed() throws TimeoutException {
        assertThat(studio.restart(Folders.file(folder, "attic")).title()).startsWith("Attic");
        assertThat(studio.shows("tab-cave")).isFalse();

        studio.menu("file", "close").menu("file", "quit");
        assertThat(studio.restart().shows("welcome")).isTrue();
    }
}
