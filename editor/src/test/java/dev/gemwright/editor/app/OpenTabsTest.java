package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.files.Templates;
import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class OpenTabsTest {
    private static final XY CORNER = new XY(0, 0);

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    private Path attic;
    private Path beach;

    @BeforeEach
    void writeLevels() throws IOException {
        Folders.write(folder, "Attic", "Beach");
        attic = Folders.file(folder, "attic");
        beach = Folders.file(folder, "beach");
    }

    @Test
    void eachTabHasItsOwnHistoryAndSaveAllSavesThem() throws IOException {
        studio.open(attic).paint("hole", CORNER).open(beach).paint("hole", CORNER);
        assertThat(studio.shows("browser")).isFalse();
        studio.press(KeyCode.SHORTCUT, KeyCode.PAGE_DOWN).click("undo");
        assertThat(studio.text("tab-attic")).isEqualTo("Attic");
        assertThat(studio.text("tab-beach")).isEqualTo("● Beach");

        studio.click("redo").menu("file", "save-all");
        assertThat(LevelFormat.read(attic).ground(CORNER)).isEqualTo(Ground.HOLE);
        assertThat(LevelFormat.read(beach).ground(CORNER)).isEqualTo(Ground.HOLE);
        assertThat(studio.click("tab-attic-close").title()).isEqualTo("Beach – Gemwright");
    }

    @Test
    void quittingAsksAboutEachAndACancelKeepsAll() throws IOException {
        studio.open(attic).paint("hole", CORNER).open(beach).paint("hole", CORNER);
        studio.closeWindow().answer("Don't Save").answer("Cancel");
        assertThat(studio.text("tab-attic")).isEqualTo("● Attic");

        studio.closeWindow().answer("Don't Save").answer("Save");
        assertThat(studio.isOpen()).isFalse();
        assertThat(LevelFormat.read(attic).ground(CORNER)).isEqualTo(Ground.FLOOR);
        assertThat(LevelFormat.read(beach).ground(CORNER)).isEqualTo(Ground.HOLE);
    }

    @Test
    void savingOverAnotherTabsUnsavedWorkIsRefused() throws IOException {
        studio.open(attic).paint("hole", CORNER).open(beach).willPick(attic).menu("file", "save-as");
        assertThat(studio.text("notice-detail")).contains("unsaved changes");
        assertThat(LevelFormat.read(attic).name()).isEqualTo("Attic");
    }

    @Test
    void aLevelOpensWithItsProjectAndBothAreRemembered() {
        studio.willPick(folder).click("welcome-new-project").menu("file", "close-project");
        assertThat(studio.shows("browser")).isFalse();

        studio.open(beach);
        assertThat(studio.text("browser-count")).isEqualTo("2 levels");
        assertThat(studio.savedSettings().recent()).containsExactly(beach, folder);
        assertThat(studio.menu("file", "close-project").click("recent-1").title())
                .startsWith("Attic");
    }

    @Test
    void aTemplateIsOneClickFromPainting() {
        assertThat(studio.click("template-samegame").level().config().preset()).isEqualTo(Preset.COLLAPSE);
        assertThat(studio.click("new").click("new-empty-board").level()).isEqualTo(Templates.blank());
    }
}
