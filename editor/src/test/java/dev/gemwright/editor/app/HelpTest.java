package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class HelpTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @Test
    void theManualIsWrittenWhenItIsAskedForAndItsPathIsGiven() {
        Path manual = studio.home().resolve("cache/manual");
        Path front = manual.resolve("index.html");
        Path tutorial = manual.resolve("first-level.html");
        assertThat(manual).doesNotExist();

        studio.press(KeyCode.F1).awaitText("notice-detail", "If it doesn’t, open " + front);
        studio.menu("help", "first-level").awaitText("notice-detail", "If it doesn’t, open " + tutorial);

        assertThat(studio.shownFolders()).containsExactly(front, tutorial).allMatch(Files::isRegularFile);
        studio.click("notice-remedy");
        assertThat(studio.read(() -> Clipboard.getSystemClipboard().getString()))
                .isEqualTo(tutorial.toString());
    }

    @Test
    void aFolderThatCannotBeWrittenIsNamed() throws IOException {
        Path manual = Files.createDirectories(studio.home().resolve("cache")).resolve("manual");
        Files.writeString(manual, "in the way");

        studio.menu("help", "manual").awaitText("notice-headline", "The manual was not written");

        assertThat(studio.text("notice-detail")).startsWith(manual + ": ").doesNotContain("no reason");
        assertThat(studio.shownFolders()).isEmpty();
    }
}
