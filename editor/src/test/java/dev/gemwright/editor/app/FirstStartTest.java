package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.files.SampleCampaign;
import dev.gemwright.editor.app.files.Templates;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FirstStartTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    private Path copy() {
        return studio.home().resolve("documents/Gemwright Campaign");
    }

    @Test
    void opensACopyOfTheCampaignWhoseChangesLaterStartsKeep() throws IOException, TimeoutException {
        assertThat(studio.restart().title()).isEqualTo("First Gem – Gemwright");
        assertThat(studio.text("notice-detail")).contains(copy().toString());
        assertThat(((Text) studio.node("browser-title").lookup(".text"))
                        .getText()
                        .replace('\n', ' '))
                .isEqualTo("Gemwright Campaign");
        assertThat(studio.click("notice-remedy").shownFolders()).containsExactly(copy());

        studio.click("notice-close").paint("hole", new XY(4, 4)).press(KeyCode.SHORTCUT, KeyCode.S);
        Path deleted = copy().resolve("volcano.level.json");
        Files.delete(deleted);
        studio.menu("file", "close-project");

        assertThat(studio.restart().shows("welcome")).isTrue();
        assertThat(studio.click("welcome-campaign").level().config().layout().get(4))
                .isEqualTo("#...#...#");
        assertThat(deleted).doesNotExist();
        assertThat(studio.shows("notice")).isFalse();
    }

    @Test
    void aStartOnAFileMakesNoCopyUntilTheMenuAsks() throws IOException, TimeoutException {
        Path file = Files.writeString(studio.home().resolve("own.level.json"), LevelFormat.write(Templates.blank()));
        assertThat(studio.restart(file).level()).isEqualTo(Templates.blank());
        assertThat(copy()).doesNotExist();

        assertThat(studio.menu("file", "open-campaign").title()).isEqualTo("First Gem – Gemwright");
    }

    @Test
    void aFailedCopyIsExplainedOnTheWelcomePageAndLeavesNothing() throws IOException, TimeoutException {
        Files.createDirectories(copy().getParent());
        Files.writeString(copy(), "mine");

        assertThat(studio.restart().shows("welcome")).isTrue();
        assertThat(studio.text("notice-detail")).endsWith("the file " + copy() + " is in the way.");
        assertThat(copy().getParent().toFile().list()).containsExactly("Gemwright Campaign");
        assertThat(copy()).hasContent("mine");
    }

    @Test
    void theCopyHasEveryFileOfTheSamplesEvenIfItsFolderWasThereEmpty() throws IOException {
        assertThat(SampleCampaign.copyTo(Files.createDirectories(copy()))).isTrue();

        Path samples = Path.of("../samples/levels");
        try (Stream<Path> files = Files.walk(samples)) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file ->
                            assertThat(copy().resolve(samples.relativize(file))).hasSameBinaryContentAs(file));
        }
    }

    @Test
    void theWelcomePageNeedsNoScrolling() {
        ScrollPane page = (ScrollPane) studio.node("welcome");
        assertThat(studio.read(() ->
                        page.getViewportBounds().contains(page.getContent().getLayoutBounds())))
                .isTrue();
    }
}
